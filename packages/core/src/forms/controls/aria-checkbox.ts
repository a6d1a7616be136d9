// A switch, a checkbox or a radio that a page draws itself.
import type { ControlKind } from './types.js'

export const ariaCheckbox: ControlKind = {
  matches: (element) =>
    element.matches(':is([role=switch], [role=checkbox], [role=radio]):not(input)'),
  typeOf: (box) => (box.getAttribute('role') === 'radio' ? 'radio' : 'checkbox'),
  read: (box) => box.getAttribute('aria-checked') === 'true',
  async set(box, isChecked, user) {
    await user.press(box)
    await user.until(() => ariaCheckbox.read(box) === isChecked)
  },
}
