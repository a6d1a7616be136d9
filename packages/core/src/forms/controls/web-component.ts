// A web component in which no other control can be found. It is set through `value` or `checked`.
import type { Control, ControlKind } from './types.js'

type Component = Control & { value?: unknown; checked?: unknown }

const isCheckable = ({ checked }: Component) => typeof checked === 'boolean'

export const webComponent: ControlKind<Component> = {
  matches(element: Component) {
    if (!element.localName.includes('-') || /button/.test(element.localName)) return false
    const { formAssociated } = element.constructor as { formAssociated?: boolean }
    if (
      !formAssociated ||
      /submit|reset|button|hidden|file/.test(element.getAttribute('type') ?? '')
    ) {
      return false
    }
    const isPlainValue = element.value === null || /string|number/.test(typeof element.value)
    return isCheckable(element) || isPlainValue
  },
  typeOf(element) {
    if (isCheckable(element)) return 'checkbox'
    return typeof element.value === 'number' ? 'number' : 'text'
  },
  read: (element) => (isCheckable(element) ? !!element.checked : String(element.value ?? '')),
  set(element, value, user) {
    if (isCheckable(element)) element.checked = value
    else element.value = typeof element.value === 'number' ? Number(value) : value
    user.announceChange(element)
  },
}
