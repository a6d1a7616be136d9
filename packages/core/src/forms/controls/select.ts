// A <select>, also one that a UI kit hides behind a list of its own.
import type { Control, ControlKind } from './types.js'

export const isSelect = (control: Control): control is HTMLSelectElement =>
  control.localName === 'select'

/** Fires no event. */
export function selectOptions(control: HTMLSelectElement, values: string[]): void {
  const options = new Map<string, HTMLOptionElement>()
  for (const option of control.options) {
    // A disabled one is chosen only to put back a placeholder.
    if (options.get(option.value)?.matches(':disabled') ?? true) options.set(option.value, option)
  }
  control.selectedIndex = -1
  for (const value of values) if (options.has(value)) options.get(value)!.selected = true
}

export const select: ControlKind<HTMLSelectElement> = {
  matches: isSelect,
  typeOf: ({ multiple }) => (multiple ? 'many' : 'one'),
  read: ({ options }) => [...options].filter(({ selected }) => selected).map(({ value }) => value),
  choices: ({ options }) =>
    [...options]
      .filter((option) => !option.matches(':disabled, [hidden], optgroup[hidden] > *'))
      .map((element) => ({ value: element.value, label: element.label, element })),
  set(control, values, user) {
    selectOptions(control, values as string[])
    user.announceChange(control)
  },
}
