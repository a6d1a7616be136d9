import { askInTurn } from '../page/questions.js'
import { followedScreen } from '../page/screen.js'
import type { Middleware, ToolCall } from '../types/call.js'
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

/**
 * Lets a call run only once the person has agreed. Their own submit of a form is not asked about.
 * @example const middleware = [requireConfirmation('Delete this order?')]
 */
export function requireConfirmation<Args = Record<string, unknown>>(
  message: string | ((args: Args) => string),
  { ask, labels }: ConfirmationOptions<Args> = {},
): Middleware<Args> {
  return async (call, next) => {
    if (call.source === 'person') return next()

    const text = typeof message === 'function' ? message(call.args) : message
    if (typeof text !== 'string' || !text.trim()) {
      throw new TypeError('Its confirmation has no message to show.')
    }
    // Before `execute`, the call's signal also aborts when `lifetime` ends.
    const withdrawal = new AbortController()
    const withdraw = () => withdrawal.abort(call.signal.reason)
    const question = { message: text, call, signal: withdrawal.signal }
    call.signal.throwIfAborted()
    call.signal.addEventListener('abort', withdraw)

    const answer = await askInTurn(() => {
      if (!ask) return askInDialog(text, labels, withdrawal.signal)
      followedScreen()?.onQuestion(call.signal, text)
      return ask(question)
    }, withdrawal.signal)
    // A later cancellation must not close what may by then be another call's question.
    call.signal.removeEventListener('abort', withdraw)
    if (!answer) throw new Error('The person declined. Do not try again unless they ask you to.')
    // Such as a dialog's return value "cancel", which is no consent.
    if (answer !== true) throw new TypeError('Its confirmation gave neither true nor false.')
    return next()
  }
}
