// The errors that a page shows at its fields. Every visitor of a site that answers across page loads
// downloads this file, so it leaves the reading of text to the browser's `innerText`.
import { PRIVATE } from './private-mark.js'

/** For a site whose messages and errors have no ARIA role. */
export interface MessageSelectors {
  /** Matches the page's messages. As with `role="alert"`, one beside a field is that field's error. */
  messages?: string | undefined
  /** Matches what the page shows only if it has rejected a form, beside a field or not. */
  errors?: string | undefined
}

export const FIELDS = 'input:not([type=hidden],[type=submit]),select,textarea'

const MAX_LENGTH = 500

/** The elements in `root` that match any of the selectors that are given. */
export function findAll(root: ParentNode, ...selectors: (string | undefined)[]): Element[] {
  return selectors.flatMap((selector) => (selector ? [...root.querySelectorAll(selector)] : []))
}

/** The text of each element that is rendered, once. An element with a private part says only that. */
export function shownTexts(elements: (Element | null)[]): string[] {
  const texts = elements.map((element) => {
    if (!element || element.checkVisibility?.({ visibilityProperty: true }) === false) return ''
    const text = ((element as HTMLElement).innerText ?? element.textContent).trim()
    if (text && (element.closest(PRIVATE) || element.querySelector(PRIVATE))) return '(private)'
    return text.replace(/\s+/g, ' ').slice(0, MAX_LENGTH)
  })
  return [...new Set(texts)].filter(Boolean)
}

/** The widest element around `field`, up to its form, that holds no other field. */
function boxOf(field: Element): Element {
  const { form, name } = field as HTMLInputElement
  // The radio buttons of one group are one field.
  const isOwn = (other: Element) => other === field || (name && name === other.getAttribute('name'))
  let box = field
  while (
    form &&
    box !== form &&
    box.parentElement &&
    findAll(box.parentElement, FIELDS).every(isOwn)
  ) {
    box = box.parentElement
  }
  return box
}

/**
 * The error that the page shows at `field`, or the empty string. It is what an invalid field refers
 * to, and the alerts in the field's `box`.
 */
export function shownErrorAt(
  field: Element,
  { messages, errors }: MessageSelectors = {},
  box = boxOf(field),
): string {
  const isInvalid = field.getAttribute('aria-invalid') === 'true'
  const ids = field.getAttribute('aria-errormessage') ?? field.getAttribute('aria-describedby')
  const root = field.getRootNode() as Document
  // A valid field refers to its hint.
  const referred = isInvalid && ids ? ids.split(/\s+/).map((id) => root.getElementById?.(id)) : []
  const texts = shownTexts([...referred, ...findAll(box, '[role=alert]', messages, errors)])
  return texts.join(' ') || (isInvalid ? 'It is marked as invalid.' : '')
}

/**
 * The same, or else what the browser would say at a submit. That suits only a field that has been
 * filled: a new form, whose required fields are empty, has no errors.
 */
export function errorAt(field: Element, selectors?: MessageSelectors, box?: Element): string {
  return (
    shownErrorAt(field, selectors, box) || ((field as HTMLInputElement).validationMessage ?? '')
  )
}
