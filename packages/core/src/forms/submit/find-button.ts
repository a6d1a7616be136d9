// Which button saves a form.
import { DIALOGS } from '../../dom/dialogs.js'
import { toElements } from '../../dom/elements.js'
import { accessibleName } from '../../dom/names.js'
import { closest, contains } from '../../dom/tree.js'
import { isRendered } from '../../dom/visibility.js'
import { membersOf } from '../dom.js'
import type { FormSettings } from '../types.js'
import { isCancel, type Submitter } from './buttons.js'

const MARKED = '[data-webmcp-submit]'

/** It presses nothing itself if it only opens a list, or stands for a field. */
const PLAIN_BUTTONS = ':is(button:not([role]), [role=button]):not([aria-haspopup], select *)'

function findAll(form: HTMLFormElement, selector: string): HTMLElement[] {
  const root = membersOf(form).getRootNode() as Document | ShadowRoot
  return [...root.querySelectorAll<HTMLElement>(selector)]
}

/** A web component has no `form` of its own unless it asks for one. */
const formOf = (button: Element) => (button as Submitter).form ?? closest(button, 'form')

/** Those in the form, or else those in its dialog that belong to no other form. */
function findNear(form: HTMLFormElement, selector: string): HTMLElement[] {
  const all = findAll(form, selector)
  const own = all.filter((button) => formOf(button) === form)
  const dialog = closest(form, DIALOGS)
  if (own.length || !dialog) return own
  return all.filter((button) => !formOf(button) && contains(dialog, button))
}

/** A page may keep one button for wide screens and one for narrow ones. */
function preferShown(buttons: HTMLElement[]): HTMLElement[] {
  const shown = buttons.filter(isRendered)
  return shown.length ? shown : buttons
}

export function isSubmitButton(button: Element): boolean {
  // The button of a customizable `<select>` has the type `submit`, and only opens the list.
  return /^(submit|image)$/.test((button as Submitter).type) && !button.matches('select *')
}

/** The form's submit buttons that do not cancel, in the order of the page. */
export function submitButtonsOf(form: HTMLFormElement): HTMLElement[] {
  // Not `elements`, which leaves out image buttons and most web components.
  const buttons = findAll(form, 'button, [type=submit i], [type=image i]').filter(
    (button) => isSubmitButton(button) && formOf(button) === form && !isCancel(form, button),
  )
  return preferShown(buttons)
}

/** The buttons that could be meant: the given one, or the marked ones, or those that validate. */
export function buttonsOf(form: HTMLFormElement, { button }: FormSettings): HTMLElement[] {
  if (typeof button === 'string') {
    const near = findNear(form, button)
    return preferShown(near.length ? near : findAll(form, button))
  }
  if (button !== undefined) return (toElements(button) ?? []) as HTMLElement[]
  const marked = findNear(form, MARKED)
  if (marked.length) return preferShown(marked)
  return submitButtonsOf(form).filter((each) => !each.hasAttribute('formnovalidate'))
}

/** Some button with a text may be what saves the form, though nothing says which. */
export function hasOtherButtons(form: HTMLFormElement): boolean {
  const around = closest(form, DIALOGS) ?? form
  const hasText = (button: HTMLElement) => button.textContent.trim() && isRendered(button)
  return findAll(form, PLAIN_BUTTONS).some((each) => contains(around, each) && hasText(each))
}

export function isUnusable(button: Element): boolean {
  return button.matches(':disabled, [disabled], [aria-disabled=true]')
}

/** As in `"Save"`. */
export function quoteButton(button: Element): string {
  return JSON.stringify(accessibleName(button) || button.getAttribute('value') || 'Submit')
}
