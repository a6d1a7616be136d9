// Ordinary TanStack Query. Buttons and tools share all of it.
import { QueryClient, queryOptions } from '@tanstack/react-query'
import { read } from './http'
import type { Carrier, Order, Summary } from './model'

// Offline, the default mode pauses a request, and an agent would wait without a word.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, staleTime: 5000 },
    mutations: { networkMode: 'always' },
  },
})

export const ordersQuery = (query: string) =>
  queryOptions({
    queryKey: ['orders', 'search', query],
    queryFn: () => read<Summary[]>(`/orders?${new URLSearchParams({ query })}`),
  })

export const orderQuery = (id: number) =>
  queryOptions({ queryKey: ['orders', id], queryFn: () => read<Order>(`/orders/${id}`) })

export const carriersQuery = (id: number) =>
  queryOptions({
    queryKey: ['carriers', id],
    queryFn: () => read<Carrier[]>(`/orders/${id}/carriers`),
  })
