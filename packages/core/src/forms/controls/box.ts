// A field's box is its widest ancestor that holds no other field. Its label, hint and error lie there.
import { ancestry, closest } from '../../dom/tree.js'
import { isForm } from '../dom.js'
import type { Control } from './types.js'

/** Gives the box of each of `fields`, in time that grows in proportion to their number. */
export function boxesOf(fields: Control[][]): Element[] {
  const counts = new Map<Element, number>()
  for (const controls of fields) {
    for (const each of new Set(controls.flatMap(ancestry))) {
      counts.set(each, (counts.get(each) ?? 0) + 1)
    }
  }
  return fields.map(([first]) => {
    const around = ancestry(first)
    // A field outside its form could otherwise get the whole page.
    const levels = closest(first!, 'form') ? around : around.slice(0, 3)
    const end = levels.findIndex((each) => isForm(each) || counts.get(each)! > 1)
    return levels.at(end < 0 ? -1 : Math.max(end - 1, 0))!
  })
}
