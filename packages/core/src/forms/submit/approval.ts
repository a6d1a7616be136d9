// Whether a submit comes from something that the person did, and not from a script's timer.
import { DIALOGS } from '../../dom/dialogs.js'
import { closest, isElement } from '../../dom/tree.js'
import { nextTask } from '../../host/task.js'
import { listen, windowOf } from '../dom.js'
import { isSubmitButton } from './find-button.js'

export interface Approval {
  /** Ask this during the submit. */
  isGiven(): boolean
  stop(): void
}

/** jsdom has neither people nor this API, so there a test's own events stand for the person's. */
const hasPeople = () => 'userActivation' in navigator

export const isPersons = (event: Event): boolean => event.isTrusted || !hasPeople()

/** `buttons` gives those that save the form, which need not be submit buttons. */
export function watchApproval(form: HTMLFormElement, buttons: () => Element[]): Approval {
  /** The page is still handling the person's click or key. */
  let isActing = false
  /** The person has pressed the button, and has changed nothing since. The page may validate at length. */
  let hasPressed = false

  function onAct(event: MouseEvent | KeyboardEvent) {
    if (!event.isTrusted) return
    const path = event.composedPath().filter(isElement)
    const isOwn = (each: Element) => (each as HTMLInputElement).form === form
    const isNear = path.includes(closest(form, DIALOGS) ?? form) || path.some(isOwn)
    if ('key' in event) {
      const isShortcut = event.ctrlKey || event.metaKey
      if (!isShortcut && !(isNear && event.key === 'Enter')) return
    } else {
      const saving = buttons()
      hasPressed = path.some(
        (each) => saving.includes(each) || (isOwn(each) && isSubmitButton(each)),
      )
      if (!hasPressed && !isNear) return
    }
    isActing = true
    void nextTask().then(() => (isActing = false))
  }

  const window = windowOf(form)
  const stops = [
    listen(window, 'click', onAct, true),
    listen(window, 'keydown', onAct, true),
    listen(window, 'input', () => (hasPressed = false), true),
    // The browser has refused that press, so it approves no later submit.
    listen(window, 'invalid', () => (hasPressed = false), true),
  ]
  return {
    isGiven: () => isActing || hasPressed || !hasPeople(),
    stop: () => stops.forEach((stop) => stop()),
  }
}
