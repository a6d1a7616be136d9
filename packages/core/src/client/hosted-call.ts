// A call that only the host can make. Whatever the host does, the answer says whether it ran.
import { OPENINGS } from '../call/outcome.js'
import { errorResult } from '../call/results.js'
import { findHost } from '../host/host.js'
import { parseHostResult } from '../host/tools.js'
import { defer } from '../values/deferred.js'
import { errorText } from '../values/errors.js'
import { isObject } from '../values/is-object.js'
import { CANCELLED, Refusal } from '../values/refusal.js'
import type { HostedTool } from './connection.js'

/** Another script's tool. */
interface ForeignTool {
  name: string
  home: Document
  /** Calls take turns, since browsers lose an answer when two calls to a form overlap. */
  isQueued: boolean
  /** Resolves to the tool as the host lists it now, or throws a `Refusal`. */
  findAgain(): Promise<HostedTool>
}

/** For each document and name, the end of the last call. */
const queues = new WeakMap<Document, Map<string, Promise<unknown>>>()

function takeTurn({ name, home }: ForeignTool, ended: Promise<unknown>) {
  const queue = queues.get(home) ?? new Map<string, Promise<unknown>>()
  const turn = queue.get(name)
  // A call that leaves early must not let the next one overtake a call that still runs.
  queue.set(
    name,
    ended.then(() => turn),
  )
  queues.set(home, queue)
  return turn
}

/** Never rejects. */
export async function callThroughHost(
  foreign: ForeignTool,
  args: unknown,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const ended = defer()
  const interrupted = defer<string>()
  const listening = new AbortController()
  let opening = OPENINGS.unstarted

  async function run() {
    if (!isObject(args)) throw new Refusal('the arguments must be an object.')
    if (foreign.isQueued) await takeTurn(foreign, ended.promise)
    const hosted = await foreign.findAgain()
    if (signal?.aborted || listening.signal.aborted) throw new Refusal(CANCELLED)
    opening = OPENINGS.running
    const text = await hosted.call(args, signal)
    if (typeof text !== 'string') throw new Error('its page left before it answered.')
    return parseHostResult(findHost(document)!, text)
  }

  const cancel = () => interrupted.resolve(CANCELLED)
  const leave = () => interrupted.resolve('its page has left.')
  signal?.addEventListener('abort', cancel, { signal: listening.signal })
  if (signal?.aborted) cancel()
  // The host never answers for a frame that leaves.
  if (foreign.home !== document) {
    foreign.home.defaultView?.addEventListener('pagehide', leave, { signal: listening.signal })
  }

  try {
    return await Promise.race([run(), interrupted.promise.then((why) => Promise.reject(why))])
  } catch (error) {
    if (error instanceof Refusal) return errorResult(error)
    return errorResult(opening + (signal?.aborted ? CANCELLED : errorText(error)))
  } finally {
    listening.abort()
    ended.resolve()
  }
}
