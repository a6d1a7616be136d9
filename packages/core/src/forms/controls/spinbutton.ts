// A number field or a slider that a page draws itself. Its `step` is only what its buttons add.
import type { Control, ControlKind } from './types.js'

/** A value that is further away than this is refused by the read-back. */
const MAX_KEY_PRESSES = 200

/** The text may be formatted, or be typed and not yet taken. */
function read(control: Control): string {
  const now = control.getAttribute('aria-valuenow')
  if (now === null) return (control as HTMLInputElement).value ?? ''
  return isNaN(parseFloat(now)) ? '' : now
}

/** The browser would not submit 9.99 from a kit's field whose buttons add 1. It lasts until the person types. */
function allowBetweenSteps(input: HTMLInputElement) {
  if (!input.validity.stepMismatch) return
  const { step } = input
  input.step = 'any'
  input.addEventListener('input', function putBack({ isTrusted }) {
    if (!isTrusted) return
    input.step = step
    input.removeEventListener('input', putBack)
  })
}

export const spinbutton: ControlKind = {
  matches(element) {
    const role = element.getAttribute('role')
    // A number input that only repeats its role has the browser's rules.
    if ((element as HTMLInputElement).type === 'number') {
      return (
        role === 'spinbutton' &&
        element.matches('[aria-valuenow], [aria-valuemin], [aria-valuemax]')
      )
    }
    return role === 'spinbutton' || (role === 'slider' && element.localName !== 'input')
  },
  typeOf: () => 'number',
  read,
  async set(control, value, user) {
    if (control.localName === 'input') {
      user.type(control, value as string)
      return allowBetweenSteps(control as HTMLInputElement)
    }
    const direction = () => Math.sign(Number(value) - Number(read(control)))
    const first = direction()
    for (let left = MAX_KEY_PRESSES; left && first && direction() === first; left--) {
      const before = read(control)
      user.pressKey(control, first > 0 ? 'ArrowUp' : 'ArrowDown')
      if (!(await user.until(() => read(control) !== before))) return
    }
  },
}
