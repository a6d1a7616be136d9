import { useSuspenseQuery } from '@tanstack/react-query'
import { Link, useLoaderData, type LoaderFunctionArgs } from 'react-router'
import { orderQuery, queryClient } from '../data/queries'
import { Status } from '../ui/Status'
import { DeleteOrder } from './DeleteOrder'
import { DeliveryForm } from './DeliveryForm'
import { History } from './History'
import { Payment } from './Payment'
import { Shipping } from './Shipping'

export const loadOrder = ({ params }: LoaderFunctionArgs) =>
  queryClient.fetchQuery(orderQuery(Number(params.id)))

export function OrderPage() {
  const { id } = useLoaderData<typeof loadOrder>()
  const { data: order } = useSuspenseQuery(orderQuery(id))

  // The key keeps one order's drafts and errors away from the next.
  return (
    <article key={id}>
      <Link to="/">← Orders</Link>
      <header className="heading">
        <h1>Order {id}</h1>
        <Status order={order} />
        <DeleteOrder order={order} />
      </header>
      <div className="tiles">
        <Payment order={order} />
        <Shipping order={order} />
        <DeliveryForm order={order} />
        <History order={order} />
      </div>
    </article>
  )
}
