// The text of an element as a person reads it, line by line.
import { hasLeavingSign } from '../../dom/leaving.js'
import { PRIVATE } from '../../dom/private.js'
import { isElement, matches } from '../../dom/tree.js'
import { shownChildrenOf } from '../text.js'

const BOXES =
  'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=switch], [role=radio]'
const BUTTON_INPUTS = 'input:is([type=submit], [type=button], [type=reset])'
const FIELDS = 'input, select, textarea, [contenteditable]:not([contenteditable=false])'
const NO_TEXT = 'script, style, template, noscript, input[type=hidden]'

/** An agent is told nothing of it, or of what is inside it. */
export function isLeftOut(element: Element): boolean {
  return (
    matches(element, `${PRIVATE}, ${NO_TEXT}`) ||
    getComputedStyle(element).display === 'none' ||
    hasLeavingSign(element)
  )
}

function isReadable(element: Element): boolean {
  const style = getComputedStyle(element)
  const isMasked = /disc|circle|square/.test(style.getPropertyValue('-webkit-text-security'))
  return style.visibility === 'visible' && !isMasked
}

/** What stands for an element whose content is no text. */
function standInFor(element: Element): string | undefined {
  if (matches(element, BOXES)) {
    const isChecked = (element as HTMLInputElement).checked ?? element.ariaChecked === 'true'
    return isChecked ? '[x]' : '[ ]'
  }
  if (matches(element, BUTTON_INPUTS)) return (element as HTMLInputElement).value
  // Only a form may tell a field's value, since it knows which fields are secret.
  if (matches(element, FIELDS)) return '[field]'
  if (matches(element, 'img')) return element.getAttribute('alt') ?? ''
}

function childrenInView(element: Element): Node[] {
  const children = shownChildrenOf(element)
  if (!matches(element, 'details:not([open])')) return children
  return children.filter((child) => isElement(child) && matches(child, 'summary'))
}

/** `skips` leaves out more, such as the rows that are told by themselves. */
export function shownText(root: Element, skips?: (part: Element) => boolean): string {
  function read(element: Element): string {
    if (isLeftOut(element) || skips?.(element)) return ''
    if (matches(element, 'br')) return '\n'
    const isShown = isReadable(element)
    const standIn = standInFor(element)
    if (standIn !== undefined) return isShown ? ` ${standIn} ` : ''

    const parts = childrenInView(element).map((child) => {
      if (isElement(child)) return read(child)
      return isShown && child.nodeType === Node.TEXT_NODE
        ? child.nodeValue!.replace(/\s/g, ' ')
        : ''
    })
    // An icon says what it means by its label.
    const label = isShown && !parts.join('').trim() && element.getAttribute('aria-label')
    const text =
      label && matches(element, 'svg, [role=img], button, a') ? ` ${label} ` : parts.join('')
    const { display } = getComputedStyle(element)
    if (/^(inline|contents|)$/.test(display)) return text
    return /^(inline-|table-cell)/.test(display) ? ` ${text} ` : `\n${text}\n`
  }
  return read(root)
    .replace(/ *\n\s*/g, '\n')
    .replace(/ +/g, ' ')
    .trim()
}
