// A page may compute a total from other fields in an animation frame. A hidden tab gets none, and the
// form would be sent with the old total.
import { countFrameRequests } from '../../dom/frames.js'
import { Refusal } from '../../values/refusal.js'
import { membersOf } from '../dom.js'

const NUMBER = /^\P{L}*\d\P{L}*$/u
/** Most hidden fields hold an id or a token, and UI kits ask for frames at every turn. */
const AMOUNT_NAME = /total|sum(?![a-z])|amount|price|cost|tax|fee(?![a-z])|discount|balance/i

function looksComputed({ name, type, readOnly, disabled, value }: HTMLInputElement): boolean {
  if (!name || disabled) return false
  if (type === 'hidden') return AMOUNT_NAME.test(name)
  return readOnly && (AMOUNT_NAME.test(name) || NUMBER.test(value))
}

/**
 * Call this as a fill begins. The returned function refuses the call if the page has asked for a frame
 * since, and the form has a field that looks computed and that the fill has not changed.
 */
export function watchComputedFields(form: HTMLFormElement): () => void {
  if (form.ownerDocument.visibilityState !== 'hidden') return () => {}
  const requests = countFrameRequests()
  const fields = ([...membersOf(form).elements] as HTMLInputElement[]).filter(looksComputed)
  const before = fields.map(({ value }) => value)
  return () => {
    const isStale = fields.some(({ value }, at) => value === before[at])
    if (isStale && document.hidden && requests() > 0) {
      throw new Refusal(
        'the browser tab is hidden, and the page has put off an update until it is shown. The form could be sent with an old total. Ask the person to show the tab, and call again.',
      )
    }
  }
}
