import { requireConfirmation, useWebMCP } from '@webmcp/react/lazy'
import { useNavigate } from 'react-router'
import { Comment, obstacle, type Summary } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { listPath } from '../list/last-search'
import { Button } from '../ui/Button'
import { Problem } from '../ui/Problem'
import { ask } from '../ui/Questions'
import { useLifetime } from '../ui/useLifetime'

export function DeleteOrder({ order }: { order: Summary }) {
  const navigate = useNavigate()
  const lifetime = useLifetime()
  const change = useChangeOrder(order.id)
  const unavailable = obstacle(order, 'delete')
  const question = `Delete order ${order.id} for ${order.customer}? This cannot be undone.`
  // TanStack Query skips this if the person has already left the page.
  const thenLeave = { onSuccess: () => navigate(listPath(), { replace: true }) }

  useWebMCP({
    name: 'delete_order',
    description: `Deletes order ${order.id}, once the person has agreed.`,
    inputSchema: Comment,
    annotations: { consequentialHint: true },
    unavailable,
    middleware: [requireConfirmation(question, { ask })],
    execute: (args) => change.mutateAsync({ ...args, action: 'delete' }, thenLeave),
  })

  async function onClick() {
    if (await ask({ title: 'Are you sure?', message: question, signal: lifetime() })) {
      change.mutate({ action: 'delete' }, thenLeave)
    }
  }

  return (
    <>
      <Button className="danger" disabled={!!unavailable || change.isPending} onClick={onClick}>
        Delete
      </Button>
      <Problem error={change.error} />
    </>
  )
}
