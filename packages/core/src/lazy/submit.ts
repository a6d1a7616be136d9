// A person's submit of a form whose real store has not loaded. It follows the rules of call/steps.ts,
// without what only an agent needs: the queue, the checks of arguments, settling and a full answer.
import { middlewareOf, runMiddleware } from '../call/middleware.js'
import { tellObservers } from '../page/observers.js'
import type { EndedCall } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'
import { defer } from '../values/deferred.js'
import { isError, isFailure, isHttpResponse } from '../values/kinds.js'
import { notify } from '../values/notify.js'
import { Refusal, unavailableReason } from '../values/refusal.js'

interface Signals {
  /** Aborts when the form stops, is disabled or has another subject. */
  lifetime: AbortSignal
  /** Aborts in the same cases, but for a disabled form, which goes on working for people. */
  refusal: AbortSignal
}

function throwIfFailure(result: unknown) {
  if (isError(result)) throw result
  const isHttpFailure = isHttpResponse(result) && result.status >= 300
  if (isHttpFailure || isFailure(result)) throw new Error('The submit failed.', { cause: result })
}

/** Starts `execute` at once, unless middleware waits. Never rejects. */
export async function runSubmit(
  form: { readonly options: AnyToolOptions },
  args: FormData,
  formContext: object,
  { lifetime, refusal }: Signals,
): Promise<Pick<EndedCall, 'outcome' | 'ran'>> {
  const { name, title, description, annotations } = form.options
  const controller = new AbortController()
  const context = { signal: controller.signal, source: 'person', lifetime } as const
  const arrival = performance.now()
  const started = defer()
  let attempt: Promise<unknown> | undefined
  let ran = false

  function check() {
    controller.signal.throwIfAborted()
    refusal.throwIfAborted()
    const reason = unavailableReason(form.options.unavailable)
    if (reason) throw new Refusal(reason)
  }

  async function execute() {
    check()
    ran = true
    started.resolve()
    const result = await form.options.execute(args, { ...formContext, ...context })
    if (isError(result)) throw result
    return result
  }

  // Middleware may try again after a failure, but can never make an action succeed twice.
  const act = () =>
    (attempt ??= execute().catch((error: unknown) => {
      attempt = undefined
      throw error
    }))

  let outcome: EndedCall['outcome'] = 'ok'
  let error: unknown
  try {
    check()
    const abort = (reason: unknown) => controller.abort(reason)
    const call = { name, title, description, annotations, args, abort, ...context }
    const result = await runMiddleware(middlewareOf(form.options), call, act, started.promise)
    throwIfFailure(result)
    throwIfFailure(await form.options.formatOutput?.(result, args))
  } catch (thrown) {
    error = thrown
    outcome = ran ? 'failed' : 'refused'
    if (!ran) controller.abort(error)
    // A form library shows the person what is wrong beside their fields.
    const isShown = (error as { isShown?: boolean } | undefined)?.isShown
    if (!isShown) void notify(form.options.onError ?? console.error, error)
  }

  // A person reads no answer.
  const answer = { content: [], isError: outcome !== 'ok' }
  const duration = performance.now() - arrival
  tellObservers({ name, args, source: 'person', outcome, ran, error, answer, duration })
  return { outcome, ran }
}
