// A `role="listbox"` that is always open.
import { isVirtual, optionsIn } from './options.js'
import type { ControlKind } from './types.js'

export const listbox: ControlKind = {
  matches: (element) => element.getAttribute('role') === 'listbox',
  typeOf: (list) => (list.getAttribute('aria-multiselectable') === 'true' ? 'many' : 'one'),
  read: (list) => optionsIn(list).flatMap(({ isSelected, value }) => (isSelected ? value : [])),
  choices: (list) =>
    isVirtual(list) ? undefined : optionsIn(list).filter((one) => !one.isDisabled),
  set: (list, values, user) => user.choose(list, values as string[]),
}
