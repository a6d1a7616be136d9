import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useForm } from 'react-hook-form'
import { Form, Link, useLoaderData, useLocation, type LoaderFunctionArgs } from 'react-router'
import { ordersQuery, queryClient } from '../data/queries'
import { NewOrder } from '../new-order/NewOrder'
import { money } from '../ui/money'
import { Outdated } from '../ui/Outdated'
import { Status } from '../ui/Status'
import { rememberSearch } from './last-search'

export async function loadOrders({ request }: LoaderFunctionArgs) {
  const query = new URL(request.url).searchParams.get('query') ?? ''
  // It never throws, so a search that fails keeps the page and its query.
  await queryClient.prefetchQuery(ordersQuery(query))
  return { query }
}

export function OrderList() {
  const { query } = useLoaderData<typeof loadOrders>()
  const found = useQuery({ ...ordersQuery(query), retryOnMount: false })
  const orders = found.data
  const { register } = useForm({ values: { query } })
  const { search } = useLocation()
  useEffect(() => rememberSearch(search), [search])

  return (
    <>
      <title>Orders · Plant shop</title>
      <header className="heading">
        <h1>Orders</h1>
        <NewOrder />
      </header>
      <Outdated query={found} />
      <Form role="search" className="inline">
        <input
          {...register('query')}
          aria-label="Search the orders"
          placeholder="Number, customer or status"
        />
        <button>Search</button>
      </Form>
      <ul className="card orders" hidden={!orders}>
        {orders?.map((order) => (
          <li key={order.id}>
            <Link to={`/orders/${order.id}`}>
              <b>{order.customer}</b>
              <span className="muted">
                #{order.id} · {order.quantity} × {order.product}
              </span>
              <Status order={order} />
              <span className="amount">{money(order.total)}</span>
            </Link>
          </li>
        ))}
        {orders?.length === 0 && <li className="empty muted">No order matches.</li>}
      </ul>
    </>
  )
}
