// Takes a fill back, but for what the person has changed.
import { listen, membersOf } from '../dom.js'
import { contentOf, type Value } from '../fields/contents.js'
import { controlsOf, isCheckable, isSelect, type Control } from '../fields/fields.js'
import { isPlain, isSame, type Entries } from '../fields/values.js'
import { assign, holds } from './enter.js'
import type { LiveForm } from './live-form.js'

export type Contents = Map<Control, Value>

export function contentsOf(form: HTMLFormElement): Contents {
  return new Map(controlsOf(form).map((control) => [control, contentOf(control)]))
}

/** The control itself, or the one that a framework has rendered in its place since `contents`. */
function successorOf(live: LiveForm, contents: Contents, old: Control): Control | undefined {
  if (old.isConnected) return old
  const [successor, another] = (live.get(old.name.trim()) ?? []).filter(
    (control) => !contents.has(control) && (!isCheckable(old) || control.value === old.value),
  )
  return another ? undefined : successor
}

export function changedSince(live: LiveForm, contents: Contents): Control[] {
  return [...contents].flatMap(([old, content]) => {
    const control = successorOf(live, contents, old)
    return control && !holds(control, content) ? control : []
  })
}

/** A script's `click()` on a box fires a trusted `input` too, so there only the click tells. */
export function onPersonsEdit(form: HTMLFormElement, listener: (control: Control) => void) {
  const { getRootNode, contains } = membersOf(form)
  function onEvent({ type, isTrusted, target }: Event) {
    const control = target as Control
    const isEdit = isTrusted && isCheckable(control) === (type === 'click')
    if (isEdit && (control.form === form || contains(control))) listener(control)
  }
  // From above, since a field may lie outside its form, or stop its events.
  const stops = ['input', 'click'].map((type) => listen(getRootNode(), type, onEvent, true))
  return () => stops.forEach((stop) => stop())
}

/** Puts `before` back. The controls in `kept` stay as they are now, whatever the others lead to. */
export async function restore(live: LiveForm, before: Contents, kept: Control[]): Promise<void> {
  const wanted: Contents = new Map()
  for (const [old, content] of before) wanted.set(successorOf(live, before, old) ?? old, content)
  for (const control of kept) {
    // Radios change together, so a person's choice of one keeps its whole group.
    const group = (control.type === 'radio' && live.get(control.name)) || [control]
    for (const member of group) wanted.set(member, contentOf(member))
  }
  // To put one field back may render others again.
  const current = (old: Control) => successorOf(live, wanted, old)
  const lacksOption = (control: Control | undefined, content: Value) => {
    if (!control || !isSelect(control)) return false
    const offered = new Set([...control.options].map(({ value }) => value))
    return (content as string[]).some((value) => !offered.has(value))
  }

  // Twice, since one field's script may undo another. The last round goes unheard, and so stands.
  for (const isUnheard of [false, false, true]) {
    let hasChanged = false
    for (const [old, content] of wanted) {
      while (lacksOption(current(old), content) && (await live.waitForPage()));
      const control = current(old)
      if (!control || holds(control, content) || lacksOption(control, content)) continue
      hasChanged = true
      if (isUnheard) assign(control, content)
      else await live.enter(control, content)
    }
    if (!hasChanged) return
    await live.settle()
  }
}

/** A library's value without the changes from `before` to `after`, but with those made since. */
export function revert(before: unknown, after: unknown, now: unknown): unknown {
  if (isSame(after, now)) return before
  if (!isPlain(before) || !isPlain(after) || !isPlain(now)) return now
  const revertKey = (key: string) => [key, revert(before[key], after[key], now[key])]
  return Object.fromEntries(Object.keys(now).map(revertKey)) as Entries
}
