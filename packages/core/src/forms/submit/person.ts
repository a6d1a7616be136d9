// A person's submit of a form that has `execute`, in the main and the lazy entries alike. It needs
// none of what serves agents: no queue, no check of arguments, no waiting for the page, no answer.
import { readFailure } from '../../call/http.js'
import { middlewareOf, runMiddleware } from '../../call/middleware.js'
import { tellObservers } from '../../page/observers.js'
import type { EndedCall } from '../../types/call.js'
import { defer } from '../../values/deferred.js'
import { isError, isFailure, isHttpResponse } from '../../values/kinds.js'
import { notify } from '../../values/notify.js'
import { GONE, Refusal, unavailableReason } from '../../values/refusal.js'
import { membersOf } from '../dom.js'
import { FieldError } from '../field-error.js'
import type { AnyFormOptions } from '../types.js'
import type { Submit } from './default-action.js'

/** How long the start of a failed response's body is waited for. */
const BODY_MS = 1000

export type Ending = Pick<EndedCall, 'outcome' | 'ran' | 'answer'>

export interface PersonsSubmits {
  /** Call this before the page hears a submit. The function that it returns runs it, and never rejects. */
  begin(): (submit: Submit) => Promise<Ending>
  /** Aborts `lifetime`. With a `reason`, a submit that still waits for its middleware is refused. */
  endLifetime(reason?: string): void
}

/** What a submit adds to the context of `execute`. */
export function contextOf({ submitter, forwardSubmit }: Submit, agentInvoked: boolean): object {
  return { submitter, agentInvoked, ...(forwardSubmit && { forwardSubmit }) }
}

export function resetIfSuccessful(
  form: HTMLFormElement,
  { resetOnSuccess, library }: AnyFormOptions,
  { outcome, ran }: Ending,
): void {
  if (resetOnSuccess && outcome === 'ok' && ran) {
    void notify((library ?? membersOf(form)).reset, undefined)
  }
}

/** It never serializes `result`, which may be circular, or a stream that the app still reads. */
async function throwIfFailure(result: unknown) {
  if (isError(result)) throw result
  if (isFailure(result)) {
    const texts = [result.content].flat().map((block) => block?.text)
    throw new Error(texts.join('\n') || 'The submit failed.', { cause: result })
  }
  if (!isHttpResponse(result) || result.status < 400) return
  const withoutBody = new Promise((resolve) => setTimeout(resolve, BODY_MS, result))
  throw await Promise.race([readFailure(result), withoutBody])
}

/** Starts `execute` at once, unless middleware waits. */
async function run(
  readOptions: () => AnyFormOptions,
  submit: Submit,
  { lifetime, refusal }: Record<'lifetime' | 'refusal', AbortSignal>,
): Promise<Ending> {
  const { name, description, annotations } = readOptions()
  const args = submit.data
  const controller = new AbortController()
  const context = { signal: controller.signal, source: 'person', lifetime } as const
  const arrival = performance.now()
  const started = defer()
  let attempt: Promise<unknown> | undefined
  let ran = false

  function check() {
    controller.signal.throwIfAborted()
    refusal.throwIfAborted()
    const reason = unavailableReason(readOptions().unavailable)
    if (reason) throw new Refusal(reason)
  }

  async function execute() {
    check()
    ran = true
    started.resolve()
    const all = { ...contextOf(submit, false), ...context }
    const result = await readOptions().execute!(args, all as never)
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
    const call = { name, title: undefined, description, annotations, args, abort, ...context }
    await throwIfFailure(
      await runMiddleware(middlewareOf(readOptions()), call, act, started.promise),
    )
  } catch (thrown) {
    error = thrown
    outcome = ran ? 'failed' : 'refused'
    if (!ran) controller.abort(error)
    // The form shows the person what is wrong beside their fields.
    if (!(error instanceof FieldError)) void notify(readOptions().onError ?? console.error, error)
  }
  await submit.forwarding

  // A person reads no answer.
  const answer = { content: [], isError: outcome !== 'ok' }
  const duration = performance.now() - arrival
  tellObservers({ name, args, source: 'person', outcome, ran, error, answer, duration })
  return { outcome, ran, answer }
}

export function createPersonsSubmits(tool: { readonly options: AnyFormOptions }): PersonsSubmits {
  let lifetime = new AbortController()
  /** Aborts with `lifetime`, but for a disabled form, which goes on working for people. */
  let refusal = new AbortController()

  return {
    begin() {
      const { options } = tool
      const before = lifetime.signal
      return (submit) => {
        // One of the page's listeners has closed the form, or gone on to the next record. What the
        // person submitted is still saved, to the record that they saw.
        const hasMoved = before.aborted
        const signals = { lifetime: before, refusal: refusal.signal }
        return run(() => (hasMoved ? options : tool.options), submit, signals)
      }
    },
    endLifetime(reason) {
      lifetime.abort(new Refusal(reason ?? GONE))
      lifetime = new AbortController()
      if (!reason) return
      refusal.abort(new Refusal(reason))
      refusal = new AbortController()
    },
  }
}
