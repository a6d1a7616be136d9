// A field's choices, as an agent may see them.
import { isPrivate } from '../../dom/private.js'
import type { Choice } from '../controls/types.js'

export const isPublic = ({ element }: Choice): boolean => !isPrivate(element)

/** Two groups of options may each have one of the same label. */
export function titleOf({ label, element }: Choice): string {
  const group = element.closest('optgroup')?.label
  return group ? `${group}: ${label}` : label
}
