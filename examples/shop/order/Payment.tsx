import { useWebMCP } from '@webmcp/react/lazy'
import { Comment, obstacle, type Summary } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { Button } from '../ui/Button'
import { money } from '../ui/money'
import { Problem } from '../ui/Problem'

export function Payment({ order }: { order: Summary }) {
  const change = useChangeOrder(order.id)
  const unavailable = obstacle(order, 'pay')

  useWebMCP({
    name: 'mark_paid',
    description: `Records that order ${order.id} has been paid.`,
    inputSchema: Comment,
    unavailable,
    execute: (args) => change.mutateAsync({ ...args, action: 'pay' }),
  })

  return (
    <section className="card">
      <h2>{order.customer}</h2>
      <p className="muted">
        {order.quantity} × {order.product}
      </p>
      <div className="line">
        <span className="total">{money(order.total)}</span>
        <Button
          disabled={!!unavailable || change.isPending}
          onClick={() => change.mutate({ action: 'pay' })}
        >
          Mark as paid
        </Button>
      </div>
      <Problem error={change.error} />
    </section>
  )
}
