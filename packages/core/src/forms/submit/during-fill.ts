// While a call fills a form or takes its fill back, the form is not submitted. It would save half of
// the agent's values, or pass them off as approved.
import { isElement } from '../../dom/tree.js'
import { listen, windowOf } from '../dom.js'
import type { Submitter } from './buttons.js'
import { submitterOf, swallow } from './events.js'
import { isSubmitButton } from './find-button.js'
import type { SubmitRouter } from './router.js'
import { watchSending } from './sending.js'

export interface HeldSubmit {
  submitter: Submitter | null
  /** The person has pressed that button. */
  isPersons: boolean
  /** Missing for `form.submit()`. */
  event?: SubmitEvent
}

/**
 * Keeps each submit from the page and the browser, unless `lets` it pass. `buttons` gives those that
 * save the form. Returns the function that stops.
 */
export function holdSubmits(
  router: SubmitRouter,
  buttons: () => Element[],
  lets: (submit: HeldSubmit) => boolean = () => false,
): () => void {
  const { form } = router
  /** What the person has last clicked. Enter in a field clicks the default button. */
  let clicked: Element[] = []

  function onClick(event: Event) {
    clicked = event.isTrusted ? event.composedPath().filter(isElement) : []
    // Such a button saves with no submit event.
    const isPressed = (button: Element) => clicked.includes(button) && !isSubmitButton(button)
    if (clicked.length && buttons().some(isPressed)) swallow(event)
  }

  const stops = [
    listen(windowOf(form), 'click', onClick, true),
    router.intercept((event) => {
      const submitter = submitterOf(event)
      return !lets({ submitter, isPersons: clicked.includes(submitter!), event })
    }),
    watchSending(form, ({ submitter, cancel }) => {
      cancel()
      lets({ submitter, isPersons: false })
    }),
  ]
  return () => stops.forEach((stop) => stop())
}
