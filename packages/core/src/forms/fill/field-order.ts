// Gives each named field its turn, in document order, and judges it only then.
import { FieldRefusal, type FieldIssue } from '../field-error.js'
import { membersOf } from '../dom.js'
import { Mismatch, NotReady } from './check-value.js'
import type { NativeControl } from '../controls/types.js'
import type { LiveForm } from './live-form.js'

const namesIn = (form: HTMLFormElement) =>
  new Set(
    Array.from(membersOf(form).elements, (element) => (element as NativeControl).name?.trim()),
  )

/**
 * A name without a control comes last, by when another field may have revealed it. With `keepsPlace`
 * it stays where it is, as a library's custom control must.
 */
function inDocumentOrder(live: LiveForm, names: Set<string>, keepsPlace: boolean): string[] {
  // A custom control's hidden field shows where it is.
  const placed = keepsPlace ? namesIn(live.form) : live.named
  const present = [...placed.keys()].filter((name) => names.has(name))
  const isPresent = (name: string) => placed.has(name)
  if (!keepsPlace) return [...present, ...[...names].filter((name) => !isPresent(name))]
  let next = 0
  return [...names].map((name) => (isPresent(name) ? present[next++]! : name))
}

/** Throws for the names that `fillOne` still refuses once all others are filled. */
export async function fillInTurn(
  live: LiveForm,
  names: Iterable<string>,
  fillOne: (name: string) => Promise<void>,
  keepsPlace = false,
): Promise<void> {
  const due = new Set(names)
  const count = due.size
  const issues: FieldIssue[] = []
  let queue: string[] = []
  let queuedFrom: unknown

  while (due.size) {
    if (queuedFrom !== live.named) queue = inDocumentOrder(live, due, keepsPlace).reverse()
    queuedFrom = live.named
    const name = queue.pop()!
    try {
      await fillOne(name)
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error
      // Only the first waits, or a call with many wrong values would take long to refuse.
      if (error instanceof NotReady && !issues.length && (await live.waitForPage())) continue
      issues.push([name, error.message])
    }
    due.delete(name)
  }
  if (!issues.length) return
  if (issues.length === count) throw new FieldRefusal(issues)
  // A field may depend on one below it.
  const refused = issues.map(([name]) => name)
  return fillInTurn(live, refused, fillOne, keepsPlace)
}
