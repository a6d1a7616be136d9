// Once a submit has gone to an agent's call, the same press must not also count as the person's own.
import { listen, membersOf } from '../dom.js'
import type { Submitter } from './buttons.js'

export interface DoubleSubmits {
  /** An agent's call has taken a submit. Returns the function to call when that has its answer. */
  guard(): () => void
  /** The submit comes from the second click of a double click. */
  isDoubleClick(submitter: Submitter | null): boolean
  /** The agent's submit is under way, and the person has changed nothing since. */
  isUnchanged(): boolean
  stop(): void
}

export function watchDoubleSubmits(form: HTMLFormElement): DoubleSubmits {
  const unanswered = new Set<object>()
  let clickedAgain: Node | undefined
  let stops: (() => void)[] = []

  function stop() {
    stops.forEach((stopListening) => stopListening())
    stops = []
    clickedAgain = undefined
  }

  function onClick({ detail, target }: MouseEvent) {
    clickedAgain = detail > 1 ? (target as Node) : undefined
    if (detail === 1 && !unanswered.size) stop()
  }

  function onInput({ target }: Event) {
    if ((target as HTMLInputElement).form === form) unanswered.clear()
  }

  return {
    guard() {
      const token = {}
      unanswered.add(token)
      stop()
      // A button or a field may lie outside the form.
      const root = membersOf(form).getRootNode()
      stops = [listen(root, 'click', onClick, true), listen(root, 'input', onInput, true)]
      return () => void unanswered.delete(token)
    },
    isDoubleClick: (submitter) => !!clickedAgain && !!submitter?.contains(clickedAgain),
    isUnchanged: () => unanswered.size > 0,
    stop,
  }
}
