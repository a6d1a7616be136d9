// The server's side of an app that was not written for agents: its ledger, its delays and its failures.
import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { preview } from 'vite'
import { EXAMPLES } from './build.js'

export function createLedger() {
  const ledger = []
  const events = new EventEmitter()
  /** A deletion has no field for a mark, and only an agent's call leads to one. */
  const deletions = new Map()
  const markOfDeletion = (id) => deletions.get(id) ?? deletions.get('last')

  return {
    ledger,
    events,
    markOfDeletion,
    expect({ meant, mark }) {
      if (meant?.action === 'delete') deletions.set(meant.order, mark).set('last', mark)
    },
    /** A mark is in the record's name, and counts where it is new. */
    record(before, after) {
      const { id } = after ?? before
      const action = !after ? 'delete' : before ? 'edit' : 'create'
      const name = after?.name === before?.name ? '' : after?.name
      const text = after ? name : `Deleted: ${markOfDeletion(id)}`
      ledger.push({ order: id, action, text, before, after, index: ledger.length })
      events.emit('entry', ledger.at(-1))
    },
  }
}

/** As the shop's server fails: half of the failures come after the work, as a gateway's would. */
export function createGateway(fetch, markOfDeletion) {
  const lostReplies = []
  let conditions = {}
  let random = () => 1
  let readsToFail = 0
  let isSpared = false

  async function pass(request) {
    const { latency = 0, failureRate = 0, failedReads = 0 } = isSpared ? {} : conditions
    const isWrite = request.method !== 'GET'
    const [there, back, luck] = [random(), random(), random()]
    const isReadFailing = !isWrite && !isSpared && readsToFail-- > 0
    const body = decodeURIComponent(await request.clone().text())
    isSpared = false
    await sleep((there * latency) / 2)
    if (isReadFailing || luck < failureRate / 2) return new Response('Busy.', { status: 503 })
    const response = await fetch(request)
    if (isWrite) readsToFail = failedReads
    await sleep((back * latency) / 2)
    if (luck >= failureRate) return response
    lostReplies.push(
      body || markOfDeletion(Number(/(\d+)(\/delete)?$/.exec(request.url)?.[1])) || '',
    )
    return new Response('The reply timed out.', { status: 504 })
  }

  return {
    pass,
    lostReplies,
    /** So that an agent that has lost its way can begin again. */
    spareNextRead: () => void (isSpared = true),
    setConditions(next, luck) {
      conditions = next
      random = luck
      readsToFail = 0
    },
  }
}

/** Serves on loopback. */
export const serve = (plugin, outDir = EXAMPLES) =>
  preview({
    root: EXAMPLES,
    configFile: false,
    logLevel: 'error',
    plugins: [plugin],
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
