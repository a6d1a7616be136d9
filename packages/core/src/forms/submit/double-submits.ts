// Once a submit has gone to an agent's call, the same press must not also count as the person's own.
import { listen, membersOf } from '../dom.js'
import type { Submitter } from './buttons.js'

export interface DoubleSubmits {
  /** An agent's call has taken a submit. Returns the function to call when that has its answer. */
  guard(): () => void
  /**
   * The page has cancelled an agent's submit, and its script may yet send the form. As the person's
   * own, that submit would get past the middleware that guards agents' calls.
   */
  expectLateSubmit(): void
  /** Whether this submit repeats an agent's. `hasCall` says that a newer call waits for it. */
  isRepeat(submitter: Submitter | null, hasCall: boolean): boolean
  stop(): void
}

export function watchDoubleSubmits(form: HTMLFormElement): DoubleSubmits {
  /** The agents' submits that are under way, if nothing in the form has changed since. */
  const unanswered = new Set<object>()
  /** What the second click of a double click has hit. */
  let clickedAgain: Node | undefined
  let isLateSubmitExpected = false
  let stops: (() => void)[] = []

  function stop() {
    stops.forEach((stopListening) => stopListening())
    stops = []
    clickedAgain = undefined
    isLateSubmitExpected = false
  }

  function onClick({ detail, target, isTrusted }: MouseEvent) {
    clickedAgain = detail > 1 ? (target as Node) : undefined
    if (isTrusted) isLateSubmitExpected = false
    if (detail === 1 && !unanswered.size) stop()
  }

  function onInput({ target }: Event) {
    if ((target as HTMLInputElement).form === form) unanswered.clear()
  }

  function start() {
    stop()
    // A button or a field may lie outside the form.
    const root = membersOf(form).getRootNode()
    stops = [
      listen(root, 'click', onClick, true),
      listen(root, 'input', onInput, true),
      listen(root, 'keydown', () => (isLateSubmitExpected = false), true),
    ]
  }

  return {
    guard() {
      const token = {}
      unanswered.add(token)
      start()
      return () => void unanswered.delete(token)
    },
    expectLateSubmit() {
      start()
      isLateSubmitExpected = true
    },
    isRepeat(submitter, hasCall) {
      if (clickedAgain && submitter?.contains(clickedAgain)) return true
      const isLate = isLateSubmitExpected
      isLateSubmitExpected = false
      return !hasCall && (isLate || unanswered.size > 0)
    },
    stop,
  }
}
