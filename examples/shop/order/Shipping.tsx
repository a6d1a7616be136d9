import { useQuery } from '@tanstack/react-query'
import { useWebMCP } from '@webmcp/react/lazy'
import { RequestError } from '../data/http'
import { Comment, obstacle, type Carrier, type Summary } from '../data/model'
import { useChangeOrder, type Changing } from '../data/mutations'
import { carriersQuery } from '../data/queries'
import { Button } from '../ui/Button'
import { money } from '../ui/money'
import { Problem } from '../ui/Problem'
import type { DeliveryDraft } from './useDeliveryDraft'

const terms = ({ price, days }: Carrier) =>
  `${money(price)}, ${days === 1 ? 'next day' : `${days} days`}`

/** Another tab may have marked it as paid. After a failed read, it is left to the server to refuse. */
function whyNotShip(order: Summary, isOutdated: boolean): string | undefined {
  const reason = obstacle(order, 'ship')
  if (order.status !== 'unpaid') return reason
  return isOutdated ? undefined : `${reason} It was unpaid when last read.`
}

interface Props {
  order: Summary
  draft: DeliveryDraft
  isOutdated: boolean
}

export function Shipping({ order, draft, isOutdated }: Props) {
  const { data: carriers = [], error, isPending, refetch } = useQuery(carriersQuery(order.id))
  const change = useChangeOrder(order.id, () => {
    if (draft.isUnsaved())
      throw new RequestError('The delivery has an edit that is not saved. Save or undo it first.')
  })
  const unavailable = whyNotShip(order, isOutdated)

  // Without the carriers there is no tool that ships, and an agent could not tell why.
  useWebMCP({
    name: 'ask_carriers',
    description: `Asks again who can ship order ${order.id}. The last request for that failed.`,
    enabled: !!error,
    execute: async () => (await refetch({ throwOnError: true })).data,
  })

  return (
    <section className="card">
      <h2>Shipping</h2>
      {isPending && <p className="muted">Asking the carriers…</p>}
      {carriers.map((carrier) => (
        <Offer
          key={carrier.id}
          id={order.id}
          carrier={carrier}
          unavailable={unavailable}
          change={change}
        />
      ))}
      {unavailable && <p className="muted">{unavailable}</p>}
      <Problem error={change.error ?? error} />
      {error && <button onClick={() => refetch()}>Ask the carriers again</button>}
    </section>
  )
}

interface OfferProps {
  id: number
  carrier: Carrier
  unavailable: string | undefined
  change: Changing
}

/** Each carrier that the server offers is a button and a tool. */
function Offer({ id, carrier, unavailable, change }: OfferProps) {
  useWebMCP({
    name: `ship_by_${carrier.id}`,
    description: `Ships order ${id} by ${carrier.id}: ${terms(carrier)}.`,
    inputSchema: Comment,
    annotations: { consequentialHint: true },
    unavailable,
    execute: (args) => change.mutateAsync({ ...args, action: 'ship', carrier: carrier.id }),
  })

  return (
    <div className="line">
      <span>
        {carrier.name} <span className="terms muted">{terms(carrier)}</span>
      </span>
      <Button
        aria-label={`Ship by ${carrier.id}`}
        disabled={!!unavailable || change.isPending}
        onClick={() => change.mutate({ action: 'ship', carrier: carrier.id })}
      >
        Ship
      </Button>
    </div>
  )
}
