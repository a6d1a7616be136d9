// What a form's own markup says of which record it saves to.
import { membersOf } from '../dom.js'

/** The names of hidden fields that say which record is edited: `id`, `user_id`, `user[id]`, `userId`. */
const RECORD_KEY = /(^|[^a-zA-Z])(id|ID|pk|key|slug|uuid)\]?$|[a-z]I[dD]$/

/** Its `action`, and the value of each hidden field that names a record. */
export function recordKeysOf(form: HTMLFormElement): (string | null)[] {
  const { elements, getAttribute } = membersOf(form)
  const keys = ([...elements] as HTMLInputElement[])
    .filter(({ type, name }) => type === 'hidden' && RECORD_KEY.test(name))
    .map(({ value }) => value)
  return [getAttribute('action'), ...keys]
}
