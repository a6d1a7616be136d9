// Every write, for buttons and tools alike.
import { useMutation } from '@tanstack/react-query'
import { useRef } from 'react'
import { notify } from '../ui/Notices'
import { useLifetime } from '../ui/useLifetime'
import type { Attempt } from './attempts'
import { write } from './http'
import type { Change, Entry, NewOrder, Order } from './model'
import { orderQuery, queryClient } from './queries'

/** A read that is under way may bring what was there before a write. */
function endOfReads(queryKey: readonly unknown[]) {
  const reads = queryClient.getQueryCache().findAll({ queryKey, fetchStatus: 'fetching' })
  return Promise.allSettled(reads.map((read) => read.promise))
}

/** Shows the order as a write's reply has it, since another read could fail. */
async function remember(order: Order) {
  const { queryKey } = orderQuery(order.id)
  await endOfReads(queryKey)
  // Replies may arrive out of turn.
  queryClient.setQueryData(queryKey, (known) =>
    known && known.history.length > order.history.length ? known : order,
  )
}

/** Also after a failure, which may have been saved all the same. */
async function refresh(queryKey: unknown[]) {
  await endOfReads(queryKey)
  await queryClient.invalidateQueries({ queryKey })
}

const LISTS = ['orders', 'search']

/** A component shows the error of its last write. Any other failure needs a notice, or nobody sees it. */
function useNoticeOfFailure<Write>(describe: (sent: Write) => string) {
  const lifetime = useLifetime()
  const last = useRef<Write>(undefined)
  return {
    onMutate: (sent: Write) => void (last.current = sent),
    onError(error: Error, sent: Write) {
      const isShown = !lifetime().aborted && last.current === sent
      if (!isShown) notify(`${describe(sent)}: ${error.message}`, 'failed')
    },
  }
}

function describeChange(id: number, change: Change): string {
  const order = `order ${id}`
  if (change.action === 'note') return `The note “${change.text}” on ${order}`
  if (change.action !== 'delivery') return `Trying to ${change.action} ${order}`
  return `The delivery of ${order} to ${change.address}`
}

function attemptAt(order: number, change: Change): Attempt {
  if (change.action !== 'delivery')
    return { name: JSON.stringify([order, change]), details: change }
  // Without a key, a second try would undo what another tab has saved since the first.
  const details = { ...change, seen: undefined }
  return { name: `delivery of ${order}`, details, isReplaceable: true }
}

async function changeOrder(order: number, change: Change): Promise<Entry> {
  const attempt = attemptAt(order, change)
  try {
    const path = `/orders/${order}/changes`
    const { after, ...entry } = await write<Entry & { after?: Order }>(path, change, { attempt })
    if (after) {
      await remember(after)
    } else {
      // A deleted order has nothing left to fetch.
      void queryClient.invalidateQueries({ queryKey: ['orders', order], refetchType: 'none' })
      notify(`Order ${order} was deleted.`)
    }
    await refresh(LISTS)
    return entry
  } catch (error) {
    await refresh(['orders'])
    throw error
  }
}

export const useChangeOrder = (id: number) =>
  useMutation({
    mutationFn: (change: Change) => changeOrder(id, change),
    ...useNoticeOfFailure((change: Change) => describeChange(id, change)),
  })

export type Changing = ReturnType<typeof useChangeOrder>

async function placeOrder(details: NewOrder): Promise<Order> {
  try {
    const attempt = { name: `order for ${details.customer}`, details }
    const order = await write<Order>('/orders', details, { attempt })
    await remember(order)
    notify(`Order ${order.id} was placed.`)
    return order
  } finally {
    await refresh(LISTS)
  }
}

export const usePlaceOrder = () =>
  useMutation({
    mutationKey: ['place'],
    mutationFn: placeOrder,
    ...useNoticeOfFailure(({ customer }: NewOrder) => `The new order for ${customer}`),
  })

/** As of this moment. A mutation's `isPending` is as of the last render. */
export const isPlacingOrder = () => queryClient.isMutating({ mutationKey: ['place'] }) > 0
