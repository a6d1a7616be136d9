// What a form's submit buttons mean.
import { membersOf } from '../dom.js'

export type Submitter = HTMLButtonElement | HTMLInputElement

export function dialogAround(form: HTMLFormElement): HTMLDialogElement | null {
  return membersOf(form).closest('dialog')
}

export function methodOf(form: HTMLFormElement, button: Element | null): string | undefined {
  const method = button?.getAttribute('formmethod') ?? membersOf(form).getAttribute('method')
  return method?.toLowerCase()
}

/** The button closes the dialog around its form, and asks for nothing to be done. */
export function isCancel(form: HTMLFormElement, button: Element | null): boolean {
  if (!button || !dialogAround(form) || methodOf(form, button) !== 'dialog') return false
  return button.hasAttribute('formnovalidate') || button.getAttribute('value') === 'cancel'
}
