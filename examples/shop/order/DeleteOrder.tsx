import { requireConfirmation, useWebMCP } from '@webmcp/react'
import { useNavigate } from 'react-router'
import { Comment, obstacle, type Order } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { listPath } from '../list/last-search'
import { Problem } from '../ui/Problem'
import { ask } from '../ui/Questions'
import { useLifetime } from '../ui/useLifetime'
import { about } from './about'

export function DeleteOrder({ order }: { order: Order }) {
  const navigate = useNavigate()
  const lifetime = useLifetime()
  const change = useChangeOrder()
  const unavailable = obstacle(order, 'delete')
  const question = `Delete order ${order.id} for ${order.customer}? This cannot be undone.`
  // TanStack Query skips this if the person has already left the page.
  const thenLeave = { onSuccess: () => navigate(listPath(), { replace: true }) }

  useWebMCP({
    name: 'delete_order',
    description: `Deletes order ${order.id}, once the person has agreed.`,
    ...about(order, Comment),
    annotations: { consequentialHint: true },
    unavailable,
    middleware: [
      requireConfirmation(question, {
        ask: ({ message, signal }) => ask('The agent asks', message, signal),
      }),
    ],
    execute: (args) => change.mutateAsync({ ...args, action: 'delete' }, thenLeave),
  })

  async function onClick() {
    if (await ask('Are you sure?', question, lifetime())) {
      change.mutate({ order: order.id, action: 'delete' }, thenLeave)
    }
  }

  return (
    <>
      <button className="danger" disabled={!!unavailable || change.isPending} onClick={onClick}>
        Delete
      </button>
      <Problem error={change.error} />
    </>
  )
}
