import { useWebMCP } from '@webmcp/react'
import { Comment, obstacle, type Order } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { money } from '../ui/money'
import { Problem } from '../ui/Problem'
import { about } from './about'

export function Payment({ order }: { order: Order }) {
  const change = useChangeOrder()
  const unavailable = obstacle(order, 'pay')

  useWebMCP({
    name: 'mark_paid',
    description: `Records that order ${order.id} has been paid.`,
    ...about(order, Comment),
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
        <button
          disabled={!!unavailable || change.isPending}
          onClick={() => change.mutate({ order: order.id, action: 'pay' })}
        >
          Mark as paid
        </button>
      </div>
      <Problem error={change.error} />
    </section>
  )
}
