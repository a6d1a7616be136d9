// A form's answer tells which of its fields were sent with another value than the agent's. The next
// page takes that answer's place, so it is told their names. Their values do not cross.
import type { PageCall } from '../page/calls.js'

const finders = new WeakMap<PageCall, () => string[]>()

export function setChangedFields(call: PageCall, find: () => string[]): void {
  finders.set(call, find)
}

export function changedFieldsOf(call: PageCall): string[] | undefined {
  const names = finders.get(call)?.()
  return names?.length ? names : undefined
}
