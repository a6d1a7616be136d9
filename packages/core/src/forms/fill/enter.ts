// Sets one control as a person would: it gets the focus, is changed, and loses the focus.
import { focusedElement } from '../../dom/focus.js'
import { contentOf, isNative, kindFor, typeOf } from '../controls/kinds.js'
import type { Control, Value } from '../controls/types.js'
import { isSameText } from '../describe/locks.js'
import { assign, blur, focus, user } from './user.js'

export const holds = (control: Control, content: Value): boolean =>
  isSameText(contentOf(control), content)

/** Resolves to the value as the control spells it. */
export async function enter(control: Control, content: Value): Promise<Value> {
  if (typeOf(control) === 'radio' && !content) {
    // Nothing that a person does unchecks a radio, so no event stands for it.
    if (isNative(control)) assign(control, false)
    return content
  }

  const { ownerDocument } = control
  const focused = focusedElement(ownerDocument)
  focus(control)
  // A framework renders in a microtask, and its next handler may need what it rendered.
  await Promise.resolve()
  try {
    return (await kindFor(control).set(control, content, user)) ?? content
  } finally {
    blur(control)
    await Promise.resolve()

    // A page may move on to its next field by itself, and would take the person's keys there.
    const moved = focusedElement(ownerDocument)
    if (moved !== focused && focused?.isConnected) {
      if (focused === ownerDocument.body) moved?.blur()
      else focused.focus({ preventScroll: true })
    }
  }
}
