// What a form's submit buttons mean.
import { membersOf } from '../dom.js'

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

/** The first button that would run the form's action. A disabled one does not yield to the next. */
export function defaultButton(form: HTMLFormElement): Submitter | undefined {
  // Not `elements`, which leaves out image buttons. A button may lie outside a form that has an id.
  const members = membersOf(form)
  const around = members.id ? (members.getRootNode() as ParentNode) : members
  const buttons = around.querySelectorAll<Submitter>(
    'button, input[type=submit], input[type=image]',
  )
  return [...buttons].find(
    (button) => button.form === form && /submit|image/.test(button.type) && !isCancel(form, button),
  )
}
