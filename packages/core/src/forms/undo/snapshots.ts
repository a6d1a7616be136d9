// What a form's controls held at one moment, and where each is now. A framework may render another
// element for a field, or use its element for another field.
import { contentOf, type Value } from '../describe/contents.js'
import { isCheckable, stillHasName, type Control } from '../describe/fields.js'
import { holds } from '../fill/enter.js'
import type { LiveForm } from '../fill/live-form.js'

export interface Snapshot {
  control: Control
  name: string
  /** Controls of one name and kind are told apart by their `index`. */
  kind: string
  index: number
  content: Value
}

export type Snapshots = Map<Control, Snapshot>

const kindOf = (control: Control) =>
  isCheckable(control) ? `box ${control.value}` : control.localName

export function snapshotsOf(controls: Control[]): Snapshots {
  const counts = new Map<string, number>()
  const snapshots: Snapshots = new Map()
  for (const control of controls) {
    const name = control.name.trim()
    const kind = kindOf(control)
    const index = counts.get(`${name} ${kind}`) ?? 0
    counts.set(`${name} ${kind}`, index + 1)
    snapshots.set(control, { control, name, kind, index, content: contentOf(control) })
  }
  return snapshots
}

/** The same for two snapshots of one field. */
export const placeOf = ({ control, name, kind, index }: Snapshot): unknown =>
  name ? `${name} ${kind} ${index}` : control

export function locate(live: LiveForm, { control, name, kind, index }: Snapshot) {
  const isSameControl = stillHasName(control, name) && kindOf(control) === kind
  // To search a group for each of its boxes would take quadratic time.
  if (isSameControl && (!name || isCheckable(control))) return control
  return live.get(name)?.filter((other) => kindOf(other) === kind)[index]
}

export function changedSince(live: LiveForm, snapshots: Snapshots): Control[] {
  return [...snapshots.values()].flatMap((snapshot) => {
    const control = locate(live, snapshot)
    return control && !holds(control, snapshot.content) ? control : []
  })
}
