// A form library saves what it holds once middleware and its own validation are done, and not the
// data of the submit. By then a refetch or a keystroke may have replaced what was read back.
import { FieldRefusal } from '../field-error.js'
import { entriesIn } from '../describe/contents.js'
import { heldAt, isSame, isWithin } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import type { LiveForm } from '../fill/live-form.js'

const CHANGED = 'changed between the submit and the save.'
const DROPPED = 'was disabled by the submit, so the form would not save it.'

/** Call it at the submit. The function that it returns tells of the `names` that have changed since. */
export function watchLateChanges(
  { options }: FilledTool,
  live: LiveForm,
  names: Set<string>,
): (() => FieldRefusal | undefined) | undefined {
  const { library, ownsSubmit, fill } = options
  // Any other form may be cleared by the page's own listeners, and `execute` has the submit's data.
  if (!library && !(ownsSubmit && fill)) return
  const read = (name: string) => (library ? heldAt(library, name) : entriesIn(live.get(name)))
  const submitted = [...names].map((name) => [name, read(name)] as const)

  const isSent = (name: string) =>
    [...names].some((sent) => isWithin(name, sent) || isWithin(sent, name))

  return () => {
    const dropped = library?.dropped?.().filter(isSent)
    if (dropped?.length) return new FieldRefusal(dropped.map((name) => [name, DROPPED]))
    const changed = submitted.filter(
      // A busy page may take its fields away.
      ([name, value]) => (library || live.get(name)) && !isSame(value, read(name)),
    )
    return changed.length ? new FieldRefusal(changed.map(([name]) => [name, CHANGED])) : undefined
  }
}
