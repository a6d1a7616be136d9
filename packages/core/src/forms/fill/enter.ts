// Sets one control as a person would: it gets the focus, is changed, and loses the focus.
import { focusedElement } from '../../dom/focus.js'
import { optionsFor } from '../controls/combobox.js'
import { canBeUnchecked, contentOf, kindFor, typeOf } from '../controls/kinds.js'
import { text } from '../controls/text.js'
import type { Control, User, Value } from '../controls/types.js'
import { isSameText } from '../describe/locks.js'
import { choose } from './lists/choose.js'
import { watchForPicker } from './pickers.js'
import {
  announceChange,
  assign,
  blur,
  doubleClick,
  focus,
  press,
  pressKey,
  type,
  typeKeys,
} from './user.js'
import type { Waits } from './waits.js'

export const holds = (control: Control, content: Value): boolean =>
  isSameText(contentOf(control), content) ||
  (Array.isArray(content) && isSameText(contentOf(control), optionsFor(control, content)))

/** A page may move on to its next field by itself, and would take the person's keys there. */
function putFocusBack(focused: HTMLElement | undefined, document: Document) {
  const moved = focusedElement(document)
  if (moved === focused || !focused?.isConnected) return
  if (focused === document.body) moved?.blur()
  else focused.focus({ preventScroll: true })
}

/** Resolves to the value as the control spells it. Throws a `Mismatch` if the control refuses it. */
export async function enter(
  control: Control,
  content: Value,
  form: HTMLFormElement,
  waits: Waits,
): Promise<Value> {
  if (typeOf(control) === 'radio' && !content) {
    if (canBeUnchecked(control)) assign(control, false)
    return content
  }

  const user: User = {
    announceChange,
    doubleClick,
    press,
    pressKey,
    type,
    typeKeys,
    until: waits.until,
    // A press on the form itself is outside each of its lists, and inside the dialog around it.
    choose: (list, values) => choose(list, values, waits, form),
  }
  const kind = kindFor(control)
  const focused = focusedElement(control.ownerDocument)
  const closePicker = kind === text ? watchForPicker(control, waits, form) : undefined
  focus(control)
  // A framework renders in a microtask, and its next handler may need what it rendered.
  await Promise.resolve()
  try {
    const entered = await kind.set(control, content, user)
    await closePicker?.()
    return entered ?? content
  } finally {
    blur(control)
    await Promise.resolve()
    putFocusBack(focused, control.ownerDocument)
  }
}
