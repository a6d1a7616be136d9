// What a screen reader would call an element, after the W3C's "Accessible Name and Description
// Computation". It departs from that in two ways, which rule out the libraries that implement it:
// private parts are left out, and so is the value of a control inside a label, which may be a password.
import { createLabelFinder, type FindLabels } from './labels.js'
import { isPrivate, PRIVATE } from './private.js'
import { isElement, matches } from './tree.js'

const withRoles = (roles: string) => roles.replace(/\w+/g, '[role=$&]')

/** What these show is a value, and no part of a name. */
const HOLDS_VALUE = `input, select, textarea, output, meter, progress, [contenteditable]:not([contenteditable=false]), ${withRoles('textbox, searchbox, combobox, listbox, spinbutton, slider')}`
const NAMED_BY_CONTENT = `button, a, summary, option, legend, label, th, td, h1, h2, h3, h4, h5, h6, ${withRoles('button, link, option, checkbox, radio, switch, tab, treeitem, heading, menuitem, menuitemcheckbox, menuitemradio, cell, gridcell, columnheader, rowheader')}`
const UNSPOKEN = `${PRIVATE}, [aria-hidden=true], [hidden], style, script, template, noscript, desc`

const oneLine = (text: string | null | undefined) => text?.replace(/\s+/g, ' ').trim() ?? ''

function attributeOf(element: Element, name: string): string {
  const text = oneLine(element.getAttribute(name))
  return text && isPrivate(element) ? '' : text
}

function contentOf(element: Element, isVisible: boolean): string {
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  const children = slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes]
  return children.map((child) => partOf(child, isVisible)).join('')
}

/** `isVisible` is false inside a hidden label, whose parts all inherit its `visibility`. */
function partOf(node: Node, isVisible: boolean): string {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? node.nodeValue! : ''
  // A button inside a label, such as one for help, is a control of its own.
  if (matches(node, `${UNSPOKEN}, ${HOLDS_VALUE}, button, br`)) return ' '
  // Browsers hide an SVG's title, which is its name all the same.
  if (node.localName === 'title') return ` ${node.textContent} `
  const { display, visibility } = getComputedStyle(node)
  if (display === 'none' || (isVisible && visibility === 'hidden')) return ''
  const alternative = oneLine(node.getAttribute('aria-label') ?? node.getAttribute('alt'))
  if (alternative) return ` ${alternative} `
  const text = contentOf(node, isVisible)
  return /^(inline|contents|)$/.test(display) ? text : ` ${text} `
}

/** The text in `element` on one line, without hidden parts. `element` itself may be hidden, as a label may. */
export function spokenText(element: Element): string {
  if (isPrivate(element) || matches(element, HOLDS_VALUE)) return ''
  const hasParts = element.childElementCount > 0 || element.shadowRoot || 'assignedNodes' in element
  // Styles are slow to read, and most labels hold nothing but text.
  if (!hasParts) return oneLine(element.textContent)
  return oneLine(contentOf(element, getComputedStyle(element).visibility !== 'hidden'))
}

/** The elements whose ids an attribute such as `aria-describedby` lists. */
export function referencedBy(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Partial<Document>
  const ids = element.getAttribute(attribute)?.match(/\S+/g) ?? []
  return ids.flatMap((id) => root.getElementById?.(id) ?? [])
}

function textOfAll(elements: Element[], separator: string): string {
  const texts = elements.map((one) => attributeOf(one, 'aria-label') || spokenText(one))
  return texts.filter(Boolean).join(separator)
}

function nativeName(element: Element, findLabels: FindLabels): string {
  if (matches(element, 'fieldset, table')) {
    return textOfAll([...element.querySelectorAll(':scope > legend, :scope > caption')], ' ')
  }
  if (matches(element, 'option, optgroup')) return attributeOf(element, 'label')
  const label = textOfAll(findLabels(element), '; ')
  const isButton = matches(element, 'input:is([type=submit], [type=button], [type=reset])')
  return label || attributeOf(element, isButton ? 'value' : 'alt')
}

/**
 * The element's name on one line, or the empty string. To read many names, pass each call the same
 * `createLabelFinder()`.
 */
export function accessibleName(element: Element, findLabels = createLabelFinder()): string {
  return (
    textOfAll(referencedBy(element, 'aria-labelledby'), ' ') ||
    attributeOf(element, 'aria-label') ||
    nativeName(element, findLabels) ||
    (matches(element, NAMED_BY_CONTENT) ? spokenText(element) : '') ||
    attributeOf(element, 'title') ||
    attributeOf(element, 'placeholder') ||
    attributeOf(element, 'aria-placeholder')
  )
}

/** The hint that a screen reader adds to `name`, the element's accessible name, or the empty string. */
export function accessibleDescription(element: Element, name = accessibleName(element)): string {
  const hints = [
    textOfAll(referencedBy(element, 'aria-describedby'), ' '),
    ...['aria-description', 'title', 'placeholder'].map((one) => attributeOf(element, one)),
  ]
  return hints.find((hint) => hint && hint !== name) ?? ''
}
