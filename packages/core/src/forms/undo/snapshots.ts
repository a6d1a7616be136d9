// What a form's controls held at one moment, and where each is now. A framework may render another
// element for a field, or use its element for another field.
import { controlsOf } from '../controls/find.js'
import { boxValueOf, contentOf, isBox } from '../controls/kinds.js'
import type { Control, Value } from '../controls/types.js'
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
  isBox(control) ? `box ${boxValueOf(control)}` : control.localName

export function snapshotsOf(live: LiveForm, controls = controlsOf(live.form)): Snapshots {
  const counts = new Map<string, number>()
  const snapshots: Snapshots = new Map()
  for (const control of controls) {
    const name = live.keyOf(control)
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
  const isSameControl = live.isAt(control, name) && kindOf(control) === kind
  // To search a group for each of its boxes would take quadratic time.
  if (isSameControl && (!name || isBox(control))) return control
  return live.get(name)?.filter((other) => kindOf(other) === kind)[index]
}

export function changedSince(live: LiveForm, snapshots: Snapshots): Control[] {
  return [...snapshots.values()].flatMap((snapshot) => {
    const control = locate(live, snapshot)
    return control && !holds(control, snapshot.content) ? control : []
  })
}
