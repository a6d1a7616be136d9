// The app's own `fill` gives a combobox a value, and the combobox shows a label. Only the app knows
// which label belongs to which value.
import {
  isChoiceRemembered,
  isMultiple,
  learn,
  learnSpelling,
  listOf,
  shownBy,
} from '../../controls/combobox.js'
import { contentOf } from '../../controls/kinds.js'
import { optionsIn } from '../../controls/options.js'
import { storeOf } from '../../controls/store.js'
import type { Control } from '../../controls/types.js'
import { isSameText } from '../../describe/locks.js'
import { matchChoice, spellingsOf } from '../match-choice.js'

/** Takes what the combobox shows to stand for `sent`, unless there is a sign that it does not. */
export function learnFromOwnFill(control: Control, sent: unknown, hasChanged: boolean): void {
  const values = [sent].flat().map(String).filter(Boolean)
  if (hasChanged) learn(control, { choice: undefined })
  const shown = contentOf(control) as string[]
  if (!values.length || !shown.length || (values.length > 1 && !isMultiple(control))) return

  const store = storeOf(control)
  const list = listOf(control)
  const spellings = spellingsOf(list ? optionsIn(list) : [])
  const meant = values.map((value) => matchChoice(value, spellings))
  if (store && store.value !== values.join()) return
  // The values are the labels, or an earlier call has shown that this label stands for another value.
  const isKnownOtherwise = meant.some(Boolean)
    ? !isSameText(meant, shown)
    : isChoiceRemembered(control)
  if (!store && isKnownOtherwise) return
  learnSpelling(control, values, shown)
  learn(control, { choice: { shown: shownBy(control), values } })
}
