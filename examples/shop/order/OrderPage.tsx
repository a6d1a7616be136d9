import { useSuspenseQuery } from '@tanstack/react-query'
import { pinned, useWebMCPContext, WebMCPScope } from '@webmcp/react'
import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router'
import { orderQuery, queryClient } from '../data/queries'
import { listPath } from '../list/last-search'
import { Outdated } from '../ui/Outdated'
import { Status } from '../ui/Status'
import { DeleteOrder } from './DeleteOrder'
import { DeliveryForm } from './DeliveryForm'
import { History } from './History'
import { Payment } from './Payment'
import { Shipping } from './Shipping'

export function loadOrder({ params: { id = '' } }: LoaderFunctionArgs) {
  if (!/^\d{1,9}$/.test(id)) throw new Response(null, { status: 404 })
  return queryClient.fetchQuery(orderQuery(Number(id)))
}

export function OrderPage() {
  const { id } = useLoaderData<typeof loadOrder>()
  const query = useSuspenseQuery(orderQuery(id))
  const { history, ...order } = query.data

  // Without the history, whose notes anyone may have written.
  useWebMCPContext({ name: 'order', description: 'The open order.', value: order })

  // The key keeps one order's drafts and errors away from the next. `pinned` does so for calls.
  return (
    <WebMCPScope key={id} actsOn={pinned({ order: id })}>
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
          <Shipping order={order} isOutdated={query.isError} />
          <DeliveryForm order={order} />
          <History id={id} history={history} />
        </div>
      </article>
    </WebMCPScope>
  )
}
