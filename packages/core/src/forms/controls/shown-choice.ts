// What a closed combobox shows as chosen.
import { ancestry, isElement } from '../../dom/tree.js'
import { isForm } from '../dom.js'
import { findAll, hasClass, nodesIn } from './flat-tree.js'
import type { Control } from './types.js'

const NO_CHOICE =
  'button, label, input, select, svg, style, [hidden], [aria-hidden=true], [data-placeholder], [role=listbox], [role=alert], [aria-live]'

/** One kit calls the element for its choice a placeholder too, and makes it transparent while it is one. */
const isPlaceholder = (element: Element) =>
  hasClass(element, /(^|[-_])placeholder$/i) &&
  (!hasClass(element, /selected/) || hasClass(element, /transparent/))

function textsIn(element: Element): string[] {
  if (element.hasAttribute('data-placeholder') || isPlaceholder(element)) return []
  const texts = ['']
  for (const node of nodesIn(element)) {
    if (node.nodeType === Node.TEXT_NODE) texts[texts.length - 1] += node.nodeValue!
    else if (isElement(node) && !node.matches(NO_CHOICE)) {
      if (getComputedStyle(node).display !== 'none') texts.push(...textsIn(node), '')
    }
  }
  return texts.map((text) => text.replace(/[\s\u200b]+/g, ' ').trim()).filter(Boolean)
}

/** The elements around a control that hold neither a label nor another field, from the inside out. */
export function framesOf(control: Control): Element[] {
  const isOutside = (around: Element) =>
    isForm(around) ||
    findAll(
      around,
      'label, textarea, [role=combobox], input:not([type=hidden], [aria-hidden])',
    ).some((other) => other !== control)
  const around = ancestry(control).slice(1, 5)
  const end = around.findIndex(isOutside)
  return end < 0 ? around : around.slice(0, end)
}

/** The texts beside an input, such as its tags, or else those inside any other combobox. */
export function shownTexts(control: Control): string[] {
  if (control.localName !== 'input') return textsIn(control)
  const frames = framesOf(control).slice(0, 2)
  return frames.map(textsIn).find((texts) => texts.length) ?? []
}

/** The labels that the combobox shows. A summary such as "+ 2" counts as one. */
export function shownLabels(control: Control, isMultiple: boolean): string[] {
  const typed = control.localName === 'input' ? (control as HTMLInputElement).value.trim() : ''
  if (typed && !isMultiple) return [typed]
  const texts = shownTexts(control)
  if (!isMultiple) return texts.length ? [texts.join(' ')] : []
  const labels = texts.length > 1 ? texts : (texts[0] ?? typed).split(/,\s*/)
  return labels.map((label) => label.replace(/,$/, '')).filter(Boolean)
}
