// Ordinary TanStack Query. Buttons and tools share all of it.
import { QueryClient, queryOptions, useMutation } from '@tanstack/react-query'
import { read, write } from './http'
import type { Carrier, Change, Entry, NewOrder, Order, Summary } from './model'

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

/** Also after a failure, which may have been saved all the same. */
const refresh = (refetchType: 'active' | 'none') =>
  queryClient.invalidateQueries({ queryKey: ['orders'], refetchType })

export const useChangeOrder = () =>
  useMutation({
    mutationFn: ({ order, ...change }: Change & { order: number }) =>
      write<Entry>(`/orders/${order}/changes`, change),
    // A deleted order has nothing left to fetch.
    onSettled: (entry) => refresh(entry?.action === 'delete' ? 'none' : 'active'),
  })

export const useCreateOrder = () =>
  useMutation({
    mutationFn: (details: NewOrder) => write<Order>('/orders', details),
    onSettled: () => refresh('active'),
  })
