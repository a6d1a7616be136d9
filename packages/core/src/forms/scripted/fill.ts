// Changes controls with the events that a person's input brings, so that frameworks follow.
import { choicesOf, controlsOf, fieldsOf, isCheckable, isSelect, type Control } from './fields.js'
import type { Value } from './values.js'

/** The text of a control, whether it is checked, or the values that are selected in it. */
type Content = string | boolean | string[]

export type Contents = Map<Control, Content>

export function contentOf(control: Control): Content {
  if (isCheckable(control)) return control.checked
  if (!isSelect(control)) return control.value
  return [...control.options].filter(({ selected }) => selected).map(({ value }) => value)
}

export function contentsOf(form: HTMLFormElement): Contents {
  return new Map(controlsOf(form).map((control) => [control, contentOf(control)]))
}

const isSame = (a: Content | undefined, b: Content) => JSON.stringify(a) === JSON.stringify(b)

/** React shadows these properties on the element, and ignores a change that is made through them. */
function assign(control: Control, key: 'value' | 'checked', value: Content) {
  Reflect.set(Object.getPrototypeOf(control), key, value, control)
}

function select(control: HTMLSelectElement, values: string[]) {
  const options = [...control.options]
  control.selectedIndex = -1
  for (const value of values) {
    const alike = options.filter((option) => option.value === value)
    // A disabled one is chosen only to put back a placeholder.
    const option = alike.find((candidate) => !candidate.matches(':disabled')) ?? alike[0]
    if (option) option.selected = true
  }
}

async function enter(control: Control, content: Content) {
  if (isSame(contentOf(control), content)) return
  const { Event } = control.ownerDocument.defaultView!

  if (control.type === 'radio' && !content) {
    // No event stands for this.
    assign(control, 'checked', false)
  } else if (isCheckable(control)) {
    control.click()
  } else {
    if (isSelect(control)) select(control, content as string[])
    else assign(control, 'value', content)
    control.dispatchEvent(new Event('input', { bubbles: true, composed: true }))
    control.dispatchEvent(new Event('change', { bubbles: true }))
  }
  // A framework renders in a microtask, and its next handler may need what it rendered.
  await Promise.resolve()
}

/** Resolves to the names of the fields that had left or been locked by the time of their turn. */
export async function fillFields(
  form: HTMLFormElement,
  values: Record<string, Value>,
  signal: AbortSignal,
): Promise<string[]> {
  const lost: string[] = []
  for (const [name, value] of Object.entries(values)) {
    if (signal.aborted) break
    // Afresh, since the last change may have rendered other elements.
    const field = fieldsOf(form).get(name)
    const chosen = [value].flat().map(String)
    const offers = (text: string) => choicesOf(field!).some((choice) => choice.value === text)

    if (!field) lost.push(name)
    else if (field.kind === 'checkbox') await enter(field.controls[0], !!value)
    else if (field.kind === 'text' || field.kind === 'number') {
      await enter(field.controls[0], String(value))
    } else if (!chosen.every(offers)) lost.push(name)
    else if (isSelect(field.controls[0])) await enter(field.controls[0], chosen)
    else {
      for (const control of field.controls) {
        const isChosen = chosen.includes(control.value)
        if (isChosen || field.kind === 'many') await enter(control, isChosen)
      }
    }
  }
  return lost
}

/** Takes back the changes from `before` to `after`, but for the controls that have changed since. */
export async function restore(before: Contents, after: Contents): Promise<void> {
  const untouched = [...before].filter(([control]) =>
    isSame(after.get(control), contentOf(control)),
  )
  const edited = new Set(before.keys())
  for (const [control] of untouched) edited.delete(control)
  // Radios change together, so a person's choice of one keeps its whole group.
  const kept = new Set([...edited].filter(({ type }) => type === 'radio').map(({ name }) => name))

  for (const [control, content] of untouched) {
    if (control.isConnected && !kept.has(control.name)) await enter(control, content)
  }
}
