import { confirmationsIn, middlewareOf, type Confirmation } from '../call/middleware.js'
import { callWith, type PageCall } from '../page/calls.js'
import { askInTurn } from '../page/questions.js'
import { followedScreen } from '../page/screen.js'
import type { Middleware, ToolCall } from '../types/call.js'
import { Refusal } from '../values/refusal.js'
import { askInDialog, type ConfirmationLabels } from './dialog.js'

export interface ConfirmationQuestion<Args = unknown> {
  message: string
  call: ToolCall<Args>
  /** Aborts when the question no longer stands. Take it off the screen then. */
  signal: AbortSignal
}

export interface ConfirmationOptions<Args = unknown> {
  /** Asks in the app's own way, and resolves to whether the person agreed. */
  ask?: ((question: ConfirmationQuestion<Args>) => boolean | PromiseLike<boolean>) | undefined
  /** The words on the default dialog's buttons. */
  labels?: ConfirmationLabels | undefined
}

/** A message that holds the time would never read the same again. */
const MAX_QUESTIONS = 3

const CHANGED = 'what the person agreed to has changed meanwhile.'

/**
 * Lets a call run only once the person has agreed. Their own submit of a form is not asked about.
 * If the message would read otherwise by the time that the action starts, they are asked again.
 * @example const middleware = [requireConfirmation('Delete this order?')]
 */
export function requireConfirmation<Args = Record<string, unknown>>(
  message: string | ((args: Args) => string),
  options: ConfirmationOptions<Args> = {},
): Middleware<Args> {
  const confirm: Middleware<Args> = async (call, next) => {
    if (call.source === 'person') return next()
    const open = callWith(call.signal)
    const readMessage = messageReader(confirm as Middleware, call, open)

    for (let asked = 1; ; asked++) {
      const stopWaiting = open?.awaitPerson()
      const agreed = await askPerson(call, readMessage, options).finally(stopWaiting)
      const changed = new Refusal(CHANGED)
      const removeGuard = open?.addGuard(() => {
        if (readMessage() !== agreed) throw changed
      })
      try {
        return await next()
      } catch (error) {
        if (error !== changed || asked === MAX_QUESTIONS) throw error
      } finally {
        removeGuard?.()
      }
    }
  }
  return Object.assign(confirm, { '~message': message })
}

/**
 * A framework makes the middleware afresh as it renders. So the message as it would read now is that
 * of the confirmation which has this one's place among those of the tool.
 */
function messageReader(own: Middleware, call: ToolCall, open: PageCall | undefined): () => string {
  const index = open ? confirmationsIn(open.middleware).indexOf(own as Confirmation) : -1
  return () => {
    const now = open && confirmationsIn(middlewareOf(open.options))
    const isInPlace = now?.length === confirmationsIn(open?.middleware ?? []).length
    const message = ((isInPlace && now[index]) || (own as Confirmation))['~message']
    const text = typeof message === 'function' ? message(call.args) : message
    if (typeof text === 'string' && text.trim()) return text
    throw new TypeError('Its confirmation has no message to show.')
  }
}

/** Resolves to the message that the person has agreed to. */
async function askPerson<Args>(
  call: ToolCall<Args>,
  readMessage: () => string,
  { ask, labels }: ConfirmationOptions<Args>,
): Promise<string> {
  // Before `execute`, the call's signal also aborts when `lifetime` ends.
  const withdrawal = new AbortController()
  const withdraw = () => withdrawal.abort(call.signal.reason)
  const { signal } = withdrawal
  let message = ''
  call.signal.throwIfAborted()
  call.signal.addEventListener('abort', withdraw)

  const answer = await askInTurn(() => {
    // Only now, since the call behind an earlier question may have changed the page.
    message = readMessage()
    if (!ask) return askInDialog(message, labels, signal)
    followedScreen()?.onQuestion(call.signal, message)
    return ask({ message, call, signal })
  }, signal)
  // A later cancellation must not close what may by then be another call's question.
  call.signal.removeEventListener('abort', withdraw)
  if (!answer) throw new Error('The person declined. Do not try again unless they ask you to.')
  // Such as a dialog's return value "cancel", which is no consent.
  if (answer !== true) throw new TypeError('Its confirmation gave neither true nor false.')
  return message
}
