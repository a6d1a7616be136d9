// Serves a build of the shop on loopback, and keeps the record that the judge reads.
import { EventEmitter } from 'node:events'
import { load } from '../build.js'
import { serve as serveOnLoopback } from '../records-site.js'
import { ORDERS_PER_TASK } from '../tasks.js'

const [{ createShop }, { createApi }, { serveShop }] = await Promise.all(
  ['shop/server/shop.ts', 'shop/server/api.ts', 'serve-shop.js'].map(load),
)

const OTHER_TABS_ADDRESS = /other-\d+/g
const same = (value) => value

/** `faults.shop` and `faults.fetch` wrap the server's parts, to show that the judge notices. */
export async function openShop(outDir, faults = {}) {
  const inner = createShop()
  /** The shop's own, with each entry's `index`, and its order `before` and `after`. */
  const ledger = []
  const lostReplies = []
  const events = new EventEmitter()
  /** The second tab's addresses that the page has yet to be sent. */
  const untold = new Set()
  let random = () => 1
  let failedReads = 0
  let readsToFail = 0

  function record(act, id) {
    const before = { ...inner.orders.get(id) }
    const result = act()
    const entry = inner.ledger[ledger.length]
    if (entry) {
      const after = { ...inner.orders.get(entry.order) }
      const isBlind = untold.has(before.address) && !untold.has(after.address)
      ledger.push({ ...entry, index: ledger.length, before, after, isBlind })
      events.emit('entry', entry)
    }
    return result
  }

  const shop = {
    ...inner,
    create: (details) => record(() => inner.create(details)),
    change: (id, change) => record(() => inner.change(id, change), id),
  }
  const api = createApi((faults.shop ?? same)(shop), () => random())

  const serve = (faults.fetch ?? same)(async (request) => {
    const isWrite = request.method === 'POST'
    if (!isWrite && readsToFail-- > 0) return new Response('The shop is busy.', { status: 503 })
    const response = await api.fetch(request)
    if (isWrite) readsToFail = failedReads
    return response
  })

  async function fetch(request) {
    const body = await request.clone().text()
    const response = await serve(request)
    if (response.status === 504) lostReplies.push(body)
    // The list shows no address.
    if (untold.size && !request.url.includes('?')) {
      const text = await response.clone().text()
      for (const address of text.match(OTHER_TABS_ADDRESS) ?? []) untold.delete(address)
    }
    return response
  }

  const server = await serveOnLoopback(serveShop({ fetch }), outDir)

  return {
    url: `${server.resolvedUrls.local[0]}shop/`,
    ledger,
    lostReplies,
    events,
    close: () => server.close(),

    /** After each write, the next `failedReads` reads fail. */
    async setConditions({ latency, failureRate, ...rest }, luck) {
      random = luck
      failedReads = rest.failedReads ?? 0
      readsToFail = 0
      const body = JSON.stringify({ latency, failureRate })
      await api.request('/shop/api/conditions', { method: 'PUT', body })
    },

    /** Gives a task its own orders. The last task's stay, so that a late write leaves a trace. */
    restock(task) {
      const old = [...shop.orders.keys()].slice(0, -2 * ORDERS_PER_TASK)
      for (const id of old) shop.orders.delete(id)
      const customer = `Client-${task.index}-Ltd`
      const orders = task.isPaid.map((isPaid) => {
        const { id } = shop.create({
          customer,
          address: 'Quay 1',
          product: 'Clay pot',
          quantity: 2,
        })
        if (isPaid) shop.change(id, { action: 'pay' })
        return id
      })
      return { customer, orders }
    },

    /** A second tab, which is always up to date, changes the address or moves the order on. */
    editFromOtherTab(id, isAddress) {
      const status = shop.orders.get(id)?.status
      if (!status || status === 'shipped') return
      const address = `other-${ledger.length}`
      const step = status === 'paid' ? { action: 'ship', carrier: 'post' } : { action: 'pay' }
      if (isAddress) untold.add(address)
      shop.change(id, isAddress ? { action: 'delivery', address } : step)
    },
  }
}

/** Each address is entered once, so one that comes back has undone an edit. */
export function lostEditsIn(ledger) {
  const hasReturned = ({ order, index, after }) =>
    ledger.some(
      (old) => old.order === order && old.index < index && old.after.address === after.address,
    )
  return ledger.filter(
    (entry) =>
      entry.action === 'delivery' &&
      entry.before.address !== entry.after.address &&
      (entry.isBlind || hasReturned(entry)),
  )
}
