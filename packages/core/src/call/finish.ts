// All that lies between a call's outcome and its answer. An agent's answer waits, in this order, for:
// 1. the tool's own tidying, such as taking back what the call had entered;
// 2. the page to settle (./settling.ts): the framework, and each wait of page/waits.ts;
// 3. each feature's `beforeAnswer` (page/calls.ts);
// 4. the block that says what has changed on the page (page/call-watcher.ts).
import { inDevelopment } from '../dev/mode.js'
import { callWatcherFor, type FinishAnswer } from '../page/call-watcher.js'
import type { Outcome } from '../page/calls.js'
import { pageMiddleware } from '../page/middleware.js'
import { isOvertaken } from '../page/moves.js'
import { tellObservers } from '../page/observers.js'
import { defer } from '../values/deferred.js'
import { formatOf } from '../values/format.js'
import { notify } from '../values/notify.js'
import type { OpenCall } from './open-call.js'
import { pageFailure } from './outcome.js'
import { withNotes, withTextBlock } from './results.js'

const STILL_LOADING = 'The page is still loading. List the tools again before you go on.'

function reportFailure({ name, options }: OpenCall, { outcome, error }: Outcome) {
  if (outcome === 'ok' || outcome === 'cancelled') return
  const log = () => {
    if (outcome === 'failed') inDevelopment((advice) => advice.logFailure(name, error))
  }
  void notify(options.onError ?? log, error)
}

async function settle(call: OpenCall, { outcome }: Outcome) {
  if (!call.settling || outcome === 'cancelled') return notify(call.tool.commit, undefined)
  const isSettled = await call.settling.wait()
  // It is only advice, for which a JSON result should not change its shape.
  if (!isSettled && formatOf(call.options) === 'mcp') call.addNote(STILL_LOADING)
}

/** They abort once the caller or the host has given up on the answer. */
const signalsOf = ({ request }: OpenCall) => [request.signal ?? [], request.deadline ?? []].flat()

async function askFeatures(call: OpenCall, outcome: Outcome): Promise<Outcome> {
  const signal = AbortSignal.any(signalsOf(call))
  const abandoned = defer()
  const abandon = () => abandoned.resolve()
  if (signal.aborted) abandon()
  signal.addEventListener('abort', abandon)
  for (const hook of call.hooks) {
    try {
      const given = await Promise.race([hook.beforeAnswer?.(outcome, signal), abandoned.promise])
      outcome = given ?? outcome
    } catch (error) {
      // A feature's fault must not hide that the tool ran.
      console.error(error)
    }
  }
  signal.removeEventListener('abort', abandon)
  return outcome
}

/** Returns the function that adds the page block, if this call's answer gets one. */
function watchPage(call: OpenCall): FinishAnswer | undefined {
  const watcher = callWatcherFor(call.options)
  const addBlock = watcher?.watch(call)
  if (!addBlock) return
  return async (answer, outcome) => {
    const withBlock = await addBlock(answer, outcome)
    const maySee = call.hasPassedPageMiddleware || !pageMiddleware().length
    // No block at all would say that nothing has changed.
    return maySee || withBlock === answer ? withBlock : withTextBlock(answer, watcher!.note)
  }
}

/**
 * Call this as the call arrives, so that the page is seen as it was then. The returned function
 * resolves to the answer, and never rejects. It calls `onIdle` before it waits for the page.
 */
export function prepareFinish(
  call: OpenCall,
  onIdle: () => void,
): (outcome: Outcome) => Promise<unknown> {
  const { name, source, tool } = call
  const addPageBlock = source === 'agent' ? watchPage(call) : undefined

  return async (outcome) => {
    reportFailure(call, outcome)
    const tidied = call.request.onEnd?.(outcome)
    // Before the page settles, so that the page that the agent sees next is no longer busy.
    onIdle()
    if (tidied) await Promise.race([tidied, call.hurried])
    // A call that ended before its middleware has changed nothing, but its page block must be true.
    const showsPage = addPageBlock || call.freshLook?.showsPage(outcome)
    if (call.hasReached('middleware') || showsPage) await settle(call, outcome)
    if (outcome.outcome === 'ok' && outcome.ran && call.settling?.hasPageFailed()) {
      outcome = pageFailure(outcome)
    }
    if (call.hooks.length) outcome = await askFeatures(call, outcome)

    const format = outcome.outcome === 'ok' ? formatOf(call.options) : 'mcp'
    let answer = withNotes(outcome.answer, [...call.notes], format)
    if (call.request.redact) answer = call.request.redact(answer, outcome.outcome)
    if (addPageBlock) answer = await addPageBlock(answer, outcome.outcome)

    call.moveTo('ended')
    call.removeWrite?.()
    const isRead = !isOvertaken(call) && !signalsOf(call).some(({ aborted }) => aborted)
    for (const hook of call.hooks) void notify(() => hook.onAnswered?.(isRead), undefined)
    inDevelopment((advice) => advice.adviseOnAnswer(name, answer, tool))
    const duration = performance.now() - call.arrival
    tellObservers({ ...outcome, answer, name, args: call.args, source, duration })
    return answer
  }
}
