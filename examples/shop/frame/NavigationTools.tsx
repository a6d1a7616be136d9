import { useWebMCP } from '@webmcp/react'
import { createSearchParams, useNavigate } from 'react-router'
import { z } from 'zod'
import { orderQuery, ordersQuery, queryClient } from '../data/queries'

// Not `readOnlyHint`: these change the page, and with it what the other tools act on.
const annotations = { untrustedContentHint: true }

/** What links are to a person. Each fetches first, so that a failure is the tool's own error. */
export function NavigationTools() {
  const navigate = useNavigate()

  useWebMCP({
    name: 'search_orders',
    description: 'Shows the list of orders, where a new one can be started. Totals are in cents.',
    inputSchema: z.object({
      query: z.string().default('').describe('A number, customer, product, status or "urgent".'),
    }),
    annotations,
    async execute({ query }) {
      const orders = await queryClient.fetchQuery({ ...ordersQuery(query), staleTime: 0 })
      await navigate(`/?${createSearchParams({ query })}`)
      return orders
    },
  })

  useWebMCP({
    name: 'open_order',
    description: 'Shows an order with its history, and offers the tools that change it.',
    inputSchema: z.object({ order: z.int().min(1001).describe("The order's number.") }),
    annotations,
    async execute({ order: id }) {
      const order = await queryClient.fetchQuery({ ...orderQuery(id), staleTime: 0 })
      await navigate(`/orders/${id}`)
      return order
    },
  })

  return null
}
