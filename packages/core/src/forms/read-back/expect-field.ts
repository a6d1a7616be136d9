// Where to read a field's value back from, and which differences it may have.
import { componentOf, nameOf } from '../controls/kinds.js'
import { webComponent } from '../controls/web-component.js'
import { isText, valueOf, type Value } from '../describe/contents.js'
import { choicesOf, kindOf, type Controls, type Field } from '../describe/fields.js'
import type { LiveForm } from '../fill/live-form.js'
import { isSubmitted } from '../fill/submitted-data.js'
import { adviseOnSpelling } from '../spelling/spell.js'
import { spellingOf } from '../spelling/spelling.js'
import { showsItsValue } from './custom-controls.js'
import type { Expectation, SubmittedValues } from './read-back.js'
import { isIdentical, meansSame } from './same-meaning.js'

/** A hidden input or a button of the same name adds entries that are not the field's. */
function valueInData(field: Field, entries: FormDataEntryValue[], shown: Value): unknown {
  if (isText(field)) return entries.includes(shown as string) ? shown : entries.at(-1)
  if (field.kind === 'list') return entries.filter(Boolean)
  const offered = new Set<unknown>(choicesOf(field)?.map(({ value }) => value))
  const chosen = entries.filter((entry) => offered.has(entry))
  if (field.kind === 'checkbox') return chosen.length > 0
  return field.kind === 'many' ? [...new Set(chosen)] : chosen.at(-1)
}

/** The field of that name as it is now, even if the page has locked or hidden it since it was filled. */
function currentField(live: LiveForm, name: string, filled: Field): Field | undefined {
  if (!filled.controls.every((control) => live.isAt(control, name))) {
    const controls = live.get(name)
    return live.field(name) ?? (controls && { kind: kindOf(controls) ?? 'text', controls })
  }
  // A list may have turned out to take several.
  if (filled.kind === 'one') return { ...filled, kind: kindOf(filled.controls) ?? 'one' }
  if (filled.kind !== 'many') return filled
  // A group may have gained a box.
  const controls = new Set([...filled.controls, ...(live.field(name)?.controls ?? [])])
  return { ...filled, controls: [...controls] as Controls }
}

/** What the field shows, and then what is submitted for it, where that may differ. */
function readField(field: Field, data: SubmittedValues | undefined): unknown[] {
  const shown = valueOf(field)
  const held: unknown[] = [shown]
  const enabled = field.controls.filter((control) => !control.matches(':disabled')) as Controls
  if (enabled.length < field.controls.length) {
    held.push(enabled[0] && valueOf({ ...field, controls: enabled }))
  }
  // A custom control's store has its own spelling, but a web component submits the text that it shows.
  const [first] = enabled
  const isComponent =
    first && field.kind === 'text' && (webComponent.matches(first) || componentOf(first))
  const name =
    first && (isSubmitted(first) ? first.getAttribute('name') : isComponent && nameOf(first))
  if (data && name) held.push(valueInData(field, data.get(name) ?? [], shown))
  // A page may write 5 as 5.00.
  return field.kind === 'number' ? held.map((text) => text && String(Number(text))) : held
}

/** `old` has what the field held before, which shows how it spells. */
export function expectField(
  live: LiveForm,
  name: string,
  filled: Field,
  sent: unknown,
  old: unknown[],
): Expectation {
  // A number field has the browser's spelling, whatever the page's language.
  const spelling = filled.kind === 'text' ? spellingOf(filled.controls[0], old) : {}
  // Two choices may differ in nothing but their letter case.
  const isTyped = isText(filled) || filled.kind === 'list'
  return {
    name,
    sent,
    read(data) {
      const field = currentField(live, name, filled)
      return field ? readField(field, data) : [undefined]
    },
    meansSame: isTyped ? (one, other) => meansSame(one, other, spelling) : isIdentical,
    isShown: () => currentField(live, name, filled)?.controls.every(showsItsValue) ?? true,
    advise: (held) => adviseOnSpelling(spelling, held),
  }
}
