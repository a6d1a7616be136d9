// A call that only the host can make. Whatever the host does, the answer says whether it ran.
import { defer } from '../call/deferred.js'
import { errorText } from '../call/errors.js'
import { OPENINGS, Refusal } from '../call/outcome.js'
import { errorResult } from '../call/results.js'
import type { HostedTool } from './connection.js'

export interface Target {
  name: string
  home: Document
  /** Calls take turns, since browsers lose an answer when two calls to a form overlap. */
  isQueued: boolean
  /** Resolves to the tool as the host lists it now, or throws a `Refusal`. */
  findAgain(): Promise<HostedTool>
}

/** For each document and name, the end of the last call. */
const queues = new WeakMap<Document, Map<string, Promise<unknown>>>()

function takeTurn({ name, home }: Target, ended: Promise<unknown>) {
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

/**
 * A host gives a string result as it is, and any other as JSON, so its text may be either. Only an
 * object or a list that is written exactly as a host writes it is parsed. That loses nothing.
 */
function readAnswer(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text)
    return value && typeof value === 'object' && JSON.stringify(value) === text ? value : text
  } catch {
    return text
  }
}

/** Never rejects. */
export async function callThroughHost(
  target: Target,
  args: unknown,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const ended = defer()
  const interrupted = defer<string>()
  const listening = new AbortController()
  let opening = OPENINGS.unstarted

  async function run() {
    if (!args || typeof args !== 'object' || Array.isArray(args)) {
      throw new Refusal('the arguments must be an object.')
    }
    if (target.isQueued) await takeTurn(target, ended.promise)
    const hosted = await target.findAgain()
    if (signal?.aborted || listening.signal.aborted) throw new Refusal('the call was cancelled.')
    opening = OPENINGS.running
    const text = await hosted.call(args, signal)
    if (typeof text !== 'string') throw new Error('its page left before it answered.')
    return readAnswer(text)
  }

  const cancel = () => interrupted.resolve('the call was cancelled.')
  const leave = () => interrupted.resolve('its page has left.')
  signal?.addEventListener('abort', cancel, { signal: listening.signal })
  if (signal?.aborted) cancel()
  // The host never answers for a frame that leaves.
  if (target.home !== document) {
    target.home.defaultView?.addEventListener('pagehide', leave, { signal: listening.signal })
  }

  try {
    return await Promise.race([run(), interrupted.promise.then((why) => Promise.reject(why))])
  } catch (error) {
    if (error instanceof Refusal) return errorResult(error)
    return errorResult(opening + (signal?.aborted ? 'the call was cancelled.' : errorText(error)))
  } finally {
    listening.abort()
    ended.resolve()
  }
}
