// Takes a fill back, but for what the person has changed.
import { listen, membersOf } from '../dom.js'
import { isCheckable } from '../controls/checkbox.js'
import { combobox } from '../controls/combobox.js'
import { framesOf } from '../controls/shown-choice.js'
import { isConcealed } from '../controls/hidden.js'
import { canBeUnchecked, findKind, isNative, typeOf } from '../controls/kinds.js'
import { isSelect } from '../controls/select.js'
import type { Control, NativeControl, Value } from '../controls/types.js'
import { opensList } from '../describe/locks.js'
import { copy, isSame, type Entries } from '../paths.js'
import type { FormLibrary } from '../types.js'
import { holds } from '../fill/enter.js'
import { Mismatch } from '../fill/mismatch.js'
import { assign } from '../fill/user.js'
import type { LiveForm } from '../fill/live-form.js'
import { isIdentical } from '../read-back/same-meaning.js'
import { locate, placeOf, snapshotsOf, type Snapshot } from './snapshots.js'

/** The control that the person has used, if any. */
function controlUsedIn(event: Event, live: LiveForm): Control | undefined {
  const path = event.composedPath()
  const target = path[0] as NativeControl
  const isInForm = target.form === live.form || path.includes(live.form)
  if (!event.isTrusted || !isInForm) return
  if (event.type === 'keydown' || !findKind(target) || !isNative(target)) {
    // A custom control fires no `input`, so a click or a key in it counts as a change.
    const isUsed = (control: Control) =>
      !isNative(control) &&
      [control, ...(combobox.matches(control) ? framesOf(control).slice(0, 3) : [])].some((one) =>
        path.includes(one),
      )
    return [...live.named.values()].flat().find(isUsed)
  }
  // A script's `click()` on a box fires a trusted `input` too, so there only the click tells.
  return isCheckable(target) === (event.type === 'click') ? target : undefined
}

export function onPersonsEdit(live: LiveForm, listener: (control: Control) => void) {
  const { getRootNode } = membersOf(live.form)
  function onEvent(event: Event) {
    const control = controlUsedIn(event, live)
    if (control) listener(control)
  }
  // From above, since a field may lie outside its form, or stop its events.
  const stops = ['input', 'click', 'keydown'].map((type) =>
    listen(getRootNode(), type, onEvent, true),
  )
  return () => stops.forEach((stop) => stop())
}

/** People use the control itself, and no custom control stands in front of it. */
export const isUsedDirectly = (control: Control): boolean =>
  isNative(control) && !isConcealed(control) && !opensList(control)

/** `before`, but with the controls in `kept` as they are now, whatever the others lead to. */
export function keeping(live: LiveForm, before: Snapshot[], kept: Control[]): Snapshot[] {
  const now = snapshotsOf(live)
  const persons = kept
    // Radios change together, so a person's choice of one keeps its whole group.
    .flatMap(
      (control) => (typeOf(control) === 'radio' && live.get(live.keyOf(control))) || [control],
    )
    .flatMap((control) => now.get(control) ?? [])
  return [...new Map([...before, ...persons].map((one) => [placeOf(one), one])).values()]
}

function lacksOption(control: Control | undefined, content: Value) {
  if (!control || !isSelect(control) || !isNative(control)) return false
  const offered = new Set([...control.options].map(({ value }) => value))
  return (content as string[]).some((value) => !offered.has(value))
}

const canBeAssigned = (control: Control) =>
  typeOf(control) === 'radio' ? canBeUnchecked(control) : isNative(control)

/** Resolves to the keys of the custom controls that offer no way back, such as a list that cannot be emptied. */
export async function restoreControls(live: LiveForm, wanted: Snapshot[]): Promise<string[]> {
  const refused = new Set<Snapshot>()
  // Twice, since one field's script may undo another. The last round goes unheard, and so stands.
  for (const isUnheard of [false, false, true]) {
    let hasChanged = false
    for (const snapshot of wanted) {
      const { content } = snapshot
      while (lacksOption(locate(live, snapshot), content) && (await live.waitForPage()));
      const control = locate(live, snapshot)
      if (
        !control ||
        refused.has(snapshot) ||
        holds(control, content) ||
        lacksOption(control, content)
      )
        continue
      hasChanged = true
      if (!isUnheard)
        await live.enter(control, content).catch((error) => {
          if (!(error instanceof Mismatch)) throw error
          refused.add(snapshot)
        })
      else if (canBeAssigned(control)) assign(control, content)
    }
    if (!hasChanged) break
    await live.settle()
  }
  const stuck = wanted.filter((snapshot) => {
    const control = locate(live, snapshot)
    return control && !canBeAssigned(control) && !holds(control, snapshot.content)
  })
  return [...new Set(stuck.map(({ name }) => name).filter(Boolean))]
}

/** Resolves to whether the page had anything to follow. */
export async function restoreValues(
  live: LiveForm,
  library: FormLibrary<unknown>,
  wanted: Entries,
): Promise<boolean> {
  let hasChanged = false
  for (const [key, value] of Object.entries(wanted)) {
    const held = library.get(key)
    if (isSame(held, value)) continue
    // Such as `null` for a field that has been emptied. To wait after each would take too long.
    const showsSame = isIdentical(value, held)
    // A copy, since libraries change their values in place.
    library.set(key, copy(value), true)
    if (showsSame) continue
    hasChanged = true
    // The page may clear the values that depend on this one.
    await live.settle()
  }
  return hasChanged
}
