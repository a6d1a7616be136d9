// What a form's submit buttons mean.
import { membersOf } from './dom.js'

export type Submitter = HTMLButtonElement | HTMLInputElement

export function dialogAround(form: HTMLFormElement): HTMLDialogElement | null {
  return membersOf(form).closest('dialog')
}

/** The button closes the dialog around its form, and asks for nothing to be done. */
export function isCancel(form: HTMLFormElement, button: Submitter | null): button is Submitter {
  if (!button || !dialogAround(form)) return false
  const method = button.getAttribute('formmethod') ?? membersOf(form).getAttribute('method')
  return method?.toLowerCase() === 'dialog' && (button.formNoValidate || button.value === 'cancel')
}

/** The buttons that would run the form's action, disabled ones included. */
export function submitButtons(form: HTMLFormElement): Submitter[] {
  const { elements, querySelectorAll } = membersOf(form)
  const listed = ([...elements] as Submitter[]).filter(({ type }) => type === 'submit')
  // `elements` leaves out image buttons.
  const images = querySelectorAll<HTMLInputElement>('input[type=image]')
  return [...listed, ...images].filter((button) => !isCancel(form, button))
}

export function defaultButton(form: HTMLFormElement): Submitter | undefined {
  return submitButtons(form).find((button) => !button.matches(':disabled'))
}
