// What `followRequests()` does for one call: it holds the answer, and then tells what went wrong.
import { afterDueTimers } from '../host/timers.js'
import type { CallHooks, PageCall } from '../page/calls.js'
import { addWaitCheck } from '../page/wait-checks.js'
import type { WatchedRequest } from './request.js'
import { watchRequests, type RequestWatch } from './watch.js'
import { describeRequests, hasFailed, mayHaveBeenSaved } from './wording.js'

/** Two calls of `followRequests` must not tell of each request twice. */
const followed = new WeakSet<PageCall>()

/** A beacon to the page's own origin may well be a save, which was sent with `keepalive`. */
function concernsAgent({ background, path, isWrite }: WatchedRequest): boolean {
  if (background === 'beacon') return isWrite && path.startsWith('/')
  return background !== 'polling'
}

function describeFailures(requests: WatchedRequest[]): string | undefined {
  const failed = requests.filter(hasFailed)
  if (!failed.length) return
  const repeats = requests.filter(
    (request, index) =>
      request.state === 'done' &&
      !hasFailed(request) &&
      failed.some(
        (other) =>
          other.method === request.method &&
          other.path === request.path &&
          requests.indexOf(other) < index,
      ),
  )
  const sentences = [
    `Failed during this call: ${describeRequests(failed)}.`,
    repeats.length && `Succeeded after that: ${describeRequests(repeats)}.`,
    failed.some(mayHaveBeenSaved) && 'The change may have been saved.',
  ]
  return sentences.filter(Boolean).join(' ')
}

function describeUnfinished(requests: WatchedRequest[]): string | undefined {
  const open = requests.filter(
    (request) => request.state === 'open' && request.background !== 'stream' && !hasFailed(request),
  )
  if (open.length) return `Still under way: ${describeRequests(open)}.`
}

export function followCall(call: PageCall): CallHooks | undefined {
  if (followed.has(call)) return
  followed.add(call)
  let watch: RequestWatch | undefined
  let stopChecking: (() => void) | undefined
  let isHolding = false

  async function holdAnswer() {
    if (isHolding) return
    isHolding = true
    const release = call.holdAnswer('followRequests')
    await watch!.settled()
    isHolding = false
    release()
  }

  return {
    onStart() {
      watch ??= watchRequests(holdAnswer)
      // A data library may start its request in a timer, once the action has changed the state.
      stopChecking ??= addWaitCheck(afterDueTimers)
    },
    beforeAnswer() {
      // A form as it is has no `execute`, and its own answer tells of its requests.
      if (!watch || !('execute' in call.options && call.options.execute)) return
      const requests = watch.requests().filter(concernsAgent)
      for (const note of [describeFailures(requests), describeUnfinished(requests)]) {
        if (note) call.addNote(note)
      }
    },
    onAnswered() {
      watch?.stop()
      stopChecking?.()
    },
  }
}
