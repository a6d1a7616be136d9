// Every write, for buttons and tools alike.
import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { notify } from '../ui/Notices'
import { useLifetime } from '../ui/useLifetime'
import { newAttempt, type Attempt } from './attempt'
import { RequestError, SAFE_TO_RETRY, write } from './http'
import type { Change, Entry, NewOrder, Order, Reply } from './model'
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
      const message = error.message.replace(SAFE_TO_RETRY, 'Check before you try again.')
      if (!isShown) notify(`${describe(sent)}: ${message}`, 'failed')
    },
  }
}

function describeChange(id: number, change: Change): string {
  const order = `order ${id}`
  if (change.action === 'note') return `The note “${change.text}” on ${order}`
  if (change.action !== 'delivery') return `Trying to ${change.action} ${order}`
  return `The delivery of ${order} to ${change.address}`
}

async function changeOrder(order: number, change: Change, attempt: Attempt): Promise<Reply<Entry>> {
  try {
    const path = `/orders/${order}/changes`
    const { after, ...entry } = await write<Reply<Entry> & { after?: Order }>(path, change, {
      attempt,
    })
    if (entry.notice) notify(entry.notice)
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

/** `check` throws if the change must not be sent. */
export function useChangeOrder(id: number, check?: () => void) {
  // A tool has no form, so each change is its own draft until the server has decided on it.
  const [attempts] = useState(() => new Map<string, Attempt>())

  async function mutationFn(change: Change) {
    check?.()
    // A later try has seen more, and is still the same change.
    const draft = JSON.stringify({ ...change, seen: undefined })
    if (!attempts.has(draft)) attempts.set(draft, newAttempt())
    try {
      const entry = await changeOrder(id, change, attempts.get(draft)!)
      attempts.delete(draft)
      return entry
    } catch (error) {
      if (error instanceof RequestError && !error.mayBeSaved) attempts.delete(draft)
      throw error
    }
  }

  return useMutation({
    mutationFn,
    ...useNoticeOfFailure((change: Change) => describeChange(id, change)),
  })
}

export type Changing = ReturnType<typeof useChangeOrder>

async function placeOrder(details: NewOrder, attempt: Attempt): Promise<Reply<Order>> {
  try {
    const { notice, ...order } = await write<Reply<Order>>('/orders', details, { attempt })
    await remember(order)
    notify(notice ?? `Order ${order.id} was placed.`)
    return { notice, ...order }
  } finally {
    await refresh(LISTS)
  }
}

/** Places one order at most, however its details are corrected between tries. */
export function usePlaceOrder() {
  const [attempt] = useState(newAttempt)
  return useMutation({
    mutationFn: (details: NewOrder) => placeOrder(details, attempt),
    ...useNoticeOfFailure(({ customer }: NewOrder) => `The new order for ${customer}`),
  })
}
