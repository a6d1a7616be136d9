// A picker of two `<select multiple>`: a double click moves an option between "available" and "chosen".
// The page submits all that is in the second list, whether or not it is selected.
import { isSelect, select, selectOptions } from './select.js'
import type { Control, ControlKind } from './types.js'

type Lists = [available: HTMLSelectElement, chosen: HTMLSelectElement]

/** The first list is not meant to be submitted, so it has no name, or that of the second with a suffix. */
function listsAround(control: Control): Lists | undefined {
  const picker = [
    control.parentElement?.parentElement,
    control.parentElement?.parentElement?.parentElement,
  ]
  for (const around of picker) {
    // Beyond its form lie the lists of other forms.
    if (around === control.closest('form')?.parentElement) return
    const [available, chosen, third] = around?.querySelectorAll('select') ?? []
    if (!available?.multiple || !chosen?.multiple || third || !chosen.name) continue
    const isSpare = !available.name || available.name === `${chosen.name}_old`
    if (isSpare && !around!.querySelector('input[name]:not([type=hidden])'))
      return [available, chosen]
  }
}

/** The list of what is available, or the search box above it. */
export function isPartOfPicker(control: Control): boolean {
  const isCandidate = control.matches('select[multiple], input:not([name])')
  const lists = isCandidate && control.parentElement?.localName !== 'form' && listsAround(control)
  return !!lists && lists[1] !== control && lists[0].parentElement!.contains(control)
}

const valuesIn = ({ options }: HTMLSelectElement) => [...options].map(({ value }) => value)

export const twoLists: ControlKind<HTMLSelectElement> = {
  matches: (element) =>
    isSelect(element) && element.multiple && listsAround(element)?.[1] === element,
  typeOf: () => 'many',
  read: valuesIn,
  // In one order, so that the schema stays as it is when an option moves.
  choices: (chosen) =>
    listsAround(chosen)!
      .flatMap((list) => select.choices!(list)!)
      .sort((a, b) => a.label.localeCompare(b.label)),
  async set(control, values, user) {
    const wanted = new Set(values as string[])
    for (const list of listsAround(control)!) {
      for (const value of valuesIn(list)) {
        if (wanted.has(value) === (list === control)) continue
        selectOptions(list, [value])
        user.announceChange(list)
        await user.doubleClick(list.selectedOptions[0]!)
      }
    }
  },
}
