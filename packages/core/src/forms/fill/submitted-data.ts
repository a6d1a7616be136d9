// The browser submits nothing for a control without a name, nor the choice of many a combobox. Without
// these values, `execute` would save something other than what the form shows.
import { combobox } from '../controls/combobox.js'
import { componentOf, isNative, nameOf } from '../controls/kinds.js'
import { storeOf } from '../controls/store.js'
import { twoLists } from '../controls/two-lists.js'
import type { Control } from '../controls/types.js'
import { valueOf } from '../describe/contents.js'
import type { LiveForm } from './live-form.js'

/** What the browser submits for the control is its value. */
export const isSubmitted = (control: Control): boolean =>
  (isNative(control) || twoLists.matches(control)) && !!nameOf(control) && !componentOf(control)

/**
 * Adds the fields in `sent`, and each combobox that has a name. Any other field without a name stays
 * out, since the page may mean never to send it.
 */
export function completeData(live: LiveForm, data: FormData, sent: Set<string>): void {
  const filled = new Set([...data].flatMap(([name, value]) => (value ? name : [])))
  for (const [key, [control]] of live.named) {
    if (filled.has(key) || isSubmitted(control) || storeOf(control)?.name) continue
    const isDue = sent.has(key) || (combobox.matches(control) && nameOf(control))
    const field = isDue ? live.field(key) : undefined
    if (!field) continue
    const values = [valueOf(field)].flat().filter((value) => value !== false)
    data.delete(key)
    for (const value of values) data.append(key, value === true ? 'on' : value)
  }
}
