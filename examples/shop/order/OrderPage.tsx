import { useSuspenseQuery, type UseSuspenseQueryResult } from '@tanstack/react-query'
import { pinned, useWebMCPContext, WebMCPScope } from '@webmcp/react/lazy'
import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router'
import { RequestError } from '../data/http'
import { obstacle, type Order } from '../data/model'
import { useChangeOrder } from '../data/mutations'
import { orderQuery, queryClient } from '../data/queries'
import { DeadEnd } from '../frame/RouteError'
import { listPath } from '../list/last-search'
import { Outdated } from '../ui/Outdated'
import { Status } from '../ui/Status'
import { DeleteOrder } from './DeleteOrder'
import { DeliveryForm } from './DeliveryForm'
import { History } from './History'
import { Payment } from './Payment'
import { Shipping } from './Shipping'
import { useDeliveryDraft } from './useDeliveryDraft'

export function loadOrder({ params: { id = '' } }: LoaderFunctionArgs) {
  if (!/^\d{1,9}$/.test(id)) throw new Response(null, { status: 404 })
  return queryClient.fetchQuery(orderQuery(Number(id)))
}

export function OrderPage() {
  const { id } = useLoaderData<typeof loadOrder>()
  const query = useSuspenseQuery(orderQuery(id))
  // It was deleted in another tab, or by a request whose reply was lost.
  if (query.error instanceof RequestError && query.error.status === 404) {
    return <DeadEnd message={query.error.message} />
  }
  // The key keeps one order's drafts and errors away from the next.
  return <OrderDetails key={id} query={query} />
}

function OrderDetails({ query }: { query: UseSuspenseQueryResult<Order> }) {
  const { history, ...order } = query.data
  const { id } = order
  const delivery = useChangeOrder(id)
  const draft = useDeliveryDraft(order, !!obstacle(order, 'delivery'), delivery)

  // Without the history, whose notes anyone may have written.
  useWebMCPContext({ name: 'order', description: 'The open order.', value: order })

  // `pinned` refuses a call that was meant for another order.
  return (
    <WebMCPScope actsOn={pinned({ order: id })}>
      <article>
        <title>{`Order ${id} · Plant shop`}</title>
        <Link to={listPath()}>← Orders</Link>
        <header className="heading">
          <h1>Order {id}</h1>
          <Status order={order} />
          <DeleteOrder order={order} />
        </header>
        <Outdated query={query} />
        <div className="tiles">
          <Payment order={order} />
          <Shipping order={order} draft={draft} isOutdated={query.isError} />
          <DeliveryForm order={order} draft={draft} change={delivery} />
          <History id={id} history={history} />
        </div>
      </article>
    </WebMCPScope>
  )
}
