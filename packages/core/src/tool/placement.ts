// Where on the page a tool is. Only the features that look at elements ship this.
import { inDevelopment } from '../dev/mode.js'
import { toElements } from '../dom/elements.js'
import { contains } from '../dom/tree.js'
import { isInModal, topModal } from '../page/modals.js'
import type { Placement } from '../types/scope.js'

function read(source: unknown) {
  try {
    return toElements(source)
  } catch (error) {
    // One bad option must not keep the other tools from following the screen.
    inDevelopment((advice) => advice.adviseOnBadElement(error))
  }
}

function ownElements(placement: Placement, ownElement?: Element) {
  const { element, defaultElement } = placement
  // Vue and Svelte, whose adapters give a default, have `undefined` in a ref that is not set.
  const isGiven = defaultElement === undefined ? element !== undefined : 'element' in placement
  const source = isGiven ? element : (ownElement ?? defaultElement)
  if (!isGiven && !source) return
  const elements = read(source)
  // A component that renders nothing has no place of its own.
  if (!isGiven && elements?.length === 0) return
  return elements?.filter((each) => each.isConnected) ?? []
}

/**
 * Its own elements, or else those of the nearest scope that has any. The list is empty while the
 * element that it names is not on the page, and is missing if it names none.
 */
export function elementsOf(placement: Placement, ownElement?: Element): Element[] | undefined {
  // A dialog is not where the page around it is.
  const scope = placement.modal ? undefined : placement.scope
  return ownElements(placement, ownElement) ?? (scope && elementsOf(scope.rules.placement()))
}

/**
 * What is outside the top modal scope is still not behind it, since its `elements` are in that
 * scope's dialog or in one above it. `dialog` is the modal dialog in front, if one is known.
 */
export function isInModalDialog(
  { scope }: Placement,
  elements: Element[],
  dialog?: Element,
): boolean {
  const own = ownElements(topModal()!.placement()) ?? []
  const isInside = (outer: Element) => elements.every((each) => contains(outer, each))
  if (own.some(isInside)) return true
  // Otherwise a question inside a dialog would not hold back the rest of that dialog.
  return !!dialog && !isInModal(scope) && isInside(dialog)
}
