// Some kits mark the whole page while a select or a menu is open, just as they do for a dialog. Only
// the moment at which a mark comes tells the two apart.
import { DIALOGS } from '../dom/dialogs.js'
import { isLeaving } from '../dom/leaving.js'
import { excused, isMarked, isNewMark } from '../dom/marks.js'
import { closest, contains } from '../dom/tree.js'
import { isShown } from '../dom/visibility.js'

export const POPUPS = '[role=listbox],[role=menu]'

/** As of the last look. A list that is always there opens nothing. */
let shown: Element[] = []
/** These took the focus as they came, and still have it. Their marks may follow in a later task. */
let entered: Element[] = []
/** The popups that the excused marks came with. */
let causes: Element[] = []

/** A control inside `root` says that it has opened `popup`. */
export function isOpenedFrom(root: ParentNode, { id }: Element): boolean {
  return (
    !!id &&
    !!root.querySelector(`[aria-expanded=true][aria-controls~="${id.replace(/["\\]/g, '\\$&')}"]`)
  )
}

/** Excuses the marks that came with one of `popups`, for as long as that is open. */
export function excuseMarks(popups: Element[], records: MutationRecord[]): void {
  const before = shown
  shown = popups.filter(isShown)
  const isNew = (each: Element) => !before.includes(each) || entered.includes(each)
  entered = shown.filter((each) => isNew(each) && each.matches(':focus-within'))
  const popup = shown.findLast(
    (each) =>
      (isNew(each) || isOpenedFrom(each.ownerDocument, each)) &&
      !isMarked(each) &&
      !isLeaving(each),
  )
  // A dialog with a list in it has marked the page for its own sake.
  const dialog = popup && closest(popup, DIALOGS)

  for (const record of records.filter(isNewMark)) {
    const target = record.target as Element
    const name = record.attributeName as keyof typeof excused
    if (popup && (!dialog || contains(dialog, target))) {
      excused[name].add(target)
      causes.push(popup)
    } else excused[name].delete(target)
  }

  causes = shown.filter((each) => causes.includes(each) && !isMarked(each))
  if (!causes.length) for (const marks of Object.values(excused)) marks.clear()
}
