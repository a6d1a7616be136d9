import { useQuery } from '@tanstack/react-query'
import { defineTool, useWebMCPTools } from '@webmcp/react'
import { Comment, obstacle, type Carrier, type Order } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { carriersQuery } from '../data/queries'
import { money } from '../ui/money'
import { Problem } from '../ui/Problem'
import { about } from './about'

const terms = ({ price, days }: Carrier) =>
  `${money(price)}, ${days === 1 ? 'next day' : `${days} days`}`

export function Shipping({ order, isOutdated }: { order: Order; isOutdated: boolean }) {
  const { data: carriers = [], error, isPending, refetch } = useQuery(carriersQuery(order.id))
  const change = useChangeOrder()
  // An order that could not be read again may be paid by now. The server knows.
  const mayBePaid = isOutdated && order.status === 'unpaid'
  const unavailable = mayBePaid ? undefined : obstacle(order, 'ship')

  // A tool for each carrier that the server offers. An agent that is too early reads the reason.
  useWebMCPTools(
    carriers.map((carrier) =>
      defineTool({
        name: `ship_by_${carrier.id}`,
        description: `Ships order ${order.id} by ${carrier.id}: ${terms(carrier)}.`,
        ...about(order, Comment),
        annotations: { consequentialHint: true },
        unavailable,
        execute: (args) => change.mutateAsync({ ...args, action: 'ship', carrier: carrier.id }),
      }),
    ),
  )

  return (
    <section className="card">
      <h2>Shipping</h2>
      {isPending && <p className="muted">Asking the carriers…</p>}
      {carriers.map((carrier) => (
        <div key={carrier.id} className="line">
          <span>
            {carrier.name} <span className="terms muted">{terms(carrier)}</span>
          </span>
          <button
            aria-label={`Ship by ${carrier.id}`}
            disabled={!!unavailable || change.isPending}
            onClick={() => change.mutate({ order: order.id, action: 'ship', carrier: carrier.id })}
          >
            Ship
          </button>
        </div>
      ))}
      {unavailable && <p className="muted">{unavailable}</p>}
      <Problem error={error ?? change.error} />
      {error && <button onClick={() => refetch()}>Ask the carriers again</button>}
    </section>
  )
}
