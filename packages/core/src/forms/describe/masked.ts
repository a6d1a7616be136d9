// The fields whose text a page has hidden behind dots. A button may show the text later, and the field
// stays private. A lazy entry needs this before the rest has loaded, so it imports little.
import { isForm, membersOf } from '../dom.js'

const maskedControls = /* @__PURE__ */ new WeakSet<Element>()
/** By form. To show a password, a framework may render another element of the same name. */
const maskedNames = /* @__PURE__ */ new WeakMap<Element, Set<string>>()

function isMaskedNow(control: Element): boolean {
  if ((control as HTMLInputElement).type === 'password') return true
  if (control.shadowRoot) return [...control.shadowRoot.querySelectorAll('input')].some(isMaskedNow)
  if (control.localName !== 'input' && control.localName !== 'textarea') return false
  return /disc|circle|square/.test(
    getComputedStyle(control).getPropertyValue('-webkit-text-security'),
  )
}

/** Whether the control is masked, or has been seen so. */
export function isMasked(control: Element): boolean {
  const { form, name } = control as HTMLInputElement
  if (maskedControls.has(control) || (form && maskedNames.get(form)?.has(name))) return true
  if (!isMaskedNow(control)) return false
  maskedControls.add(control)
  if (form && name) maskedNames.set(form, (maskedNames.get(form) ?? new Set<string>()).add(name))
  return true
}

/**
 * Takes note of the masked fields among those in `root` that match `selector`, now and as others come.
 * Returns the function that stops.
 */
export function watchMaskedFields(
  root: HTMLFormElement | Document,
  selector = 'input, textarea',
): () => void {
  function lookIn(node: Node) {
    const element = (isForm(node) ? membersOf(node) : node) as Partial<Element>
    if (element.matches?.(selector)) isMasked(node as Element)
    element.querySelectorAll?.(selector).forEach(isMasked)
  }
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      if (type === 'attributes') lookIn(target)
      else addedNodes.forEach(lookIn)
    }
  })
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['type', 'toolname'] })
  lookIn(root)
  // A framework may attach its form before it is in the page, where no style applies yet.
  queueMicrotask(() => lookIn(root))
  return () => observer.disconnect()
}
