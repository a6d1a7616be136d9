import { useIsFetching, type QueryKey } from '@tanstack/react-query'
import { useWebMCP, useWebMCPPending } from '@webmcp/react/lazy'
import { useEffect, useRef } from 'react'
import {
  Link,
  Outlet,
  ScrollRestoration,
  useLocation,
  useNavigate,
  useNavigation,
} from 'react-router'
import { z } from 'zod'
import { orderQuery, ordersQuery, queryClient } from '../data/queries'
import { Notices } from '../ui/Notices'
import { Questions } from '../ui/Questions'
import { Activity } from './Activity'
import { ServerConditions } from './ServerConditions'

export function Frame() {
  const navigate = useNavigate()

  /** It fetches first, so that a failure is the tool's own error. */
  async function show(path: string, query: { queryKey: QueryKey }) {
    const data = await queryClient.fetchQuery({ ...query, staleTime: 0 })
    await navigate(path)
    return data
  }

  // What links are to a person. Not `readOnlyHint`: they change what the other tools act on.
  useWebMCP({
    name: 'search_orders',
    description: 'Lists orders by number, customer, product, status or "urgent". Totals are cents.',
    inputSchema: z.object({ query: z.string().default('') }),
    annotations: { untrustedContentHint: true },
    actsOn: 'any page',
    execute: ({ query }) => show(`/?${new URLSearchParams({ query })}`, ordersQuery(query)),
  })

  useWebMCP({
    name: 'open_order',
    description: 'Shows an order with its history, and offers the tools that change it.',
    inputSchema: z.object({ order: z.int().min(1001).describe("The order's number.") }),
    annotations: { untrustedContentHint: true },
    actsOn: 'any page',
    execute: ({ order }) => show(`/orders/${order}`, orderQuery(order)),
  })

  // An agent's answer waits until the page has loaded, and with it the tools that it brings.
  const isNavigating = useNavigation().state !== 'idle'
  const isLoading = useIsFetching() > 0 || isNavigating
  useWebMCPPending(isLoading)

  // The link that led here has left, and taken the keyboard's focus with it.
  const main = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true })
  }, [pathname])

  return (
    <>
      <header className="top" data-loading={isLoading}>
        <Link to="/" className="brand">
          Plant shop
        </Link>
        <a href="/">All examples</a>
      </header>
      <Notices kind="done" />
      <Notices kind="failed" />
      <div className="columns">
        <main ref={main} tabIndex={-1}>
          <Outlet />
        </main>
        <aside aria-label="The demo">
          <Activity />
          <ServerConditions />
        </aside>
      </div>
      <Questions />
      <ScrollRestoration />
    </>
  )
}
