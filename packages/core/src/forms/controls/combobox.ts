// A select that a UI kit draws itself: a `role="combobox"`, which opens a list of options.
import { referencedBy } from '../../dom/names.js'
import { ancestry } from '../../dom/tree.js'
import { isRendered } from '../../dom/visibility.js'
import { isForm } from '../dom.js'
import { findAll, hasClass } from './flat-tree.js'
import { isVirtual, optionsIn, type Option } from './options.js'
import { shownLabels } from './shown-choice.js'
import type { Control, ControlKind } from './types.js'

export const OPENS_LIST = '[role=combobox], [aria-haspopup=listbox]'
/** These open a calendar or the like, and take text. */
const OPENS_PICKER = '[aria-haspopup=dialog], [aria-haspopup=grid]'
const TYPED_INPUT = 'input:not([type=hidden], [type=checkbox], [type=radio], [aria-hidden=true])'

/** What only an open list tells. */
interface Learned {
  isMultiple?: boolean
  /** What is chosen while the combobox shows `shown`, which may be a summary such as "3 selected". */
  choice?: { shown: string; values: string[] } | undefined
  /** The options to pick for a value that `read` has given, and that is no list of options. */
  spellings?: Map<string, string[]>
}

const learned = new WeakMap<Control, Learned>()
/** The lists that are in the page even while they are closed. */
const lasting = new WeakSet<Element>()

export function learn(control: Control, facts: Learned): void {
  learned.set(control, { ...learned.get(control), ...facts })
}

export function learnSpelling(control: Control, read: string[], options: string[]): void {
  const spellings = new Map(learned.get(control)?.spellings)
  learn(control, { spellings: spellings.set(JSON.stringify(read), options) })
}

export const optionsFor = (control: Control, values: string[]): string[] =>
  learned.get(control)?.spellings?.get(JSON.stringify(values)) ?? values

/** The combobox does not show its whole choice, so the person may have changed it unseen. */
export const isChoiceRemembered = (control: Control): boolean => {
  const choice = learned.get(control)?.choice
  return !!choice && choice.shown === shownBy(control)
}

/** An older pattern puts the role and the states on an element around the input. */
export const holderOf = (control: Control): Element => control.closest(OPENS_LIST) ?? control

export const isExpanded = (control: Control): boolean =>
  holderOf(control).getAttribute('aria-expanded') === 'true'

/** A person can type into it, to search. */
export const isEditable = (control: Control): control is HTMLInputElement =>
  control.matches('input:not([readonly], [inputmode=none])')

export function listOf(control: Control): HTMLElement | undefined {
  const [popup] = [control, holderOf(control)].flatMap((one) => [
    ...referencedBy(one, 'aria-controls'),
    ...referencedBy(one, 'aria-owns'),
  ]) as HTMLElement[]
  if (!popup || popup.matches('[role=listbox]')) return popup
  return findAll(popup, '[role=listbox]')[0] ?? popup
}

/** All options, if they can be known without opening the list. A search may bring any others. */
function knownOptions(control: Control): Option[] | undefined {
  const list = listOf(control)
  if (!list || isEditable(control) || isVirtual(list)) return
  if (!isExpanded(control) && !isRendered(list)) lasting.add(list)
  const options = lasting.has(list) ? optionsIn(list) : []
  return options.length ? options : undefined
}

export function isMultiple(control: Control): boolean {
  const list = listOf(control)
  const declared = learned.get(control)?.isMultiple ?? list?.getAttribute('aria-multiselectable')
  if (declared != null) return String(declared) === 'true'
  const around = [control, list].flatMap((one) => {
    const near = ancestry(one).slice(0, 6)
    const end = near.findIndex(isForm)
    return end < 0 ? near : near.slice(0, end)
  })
  return around.some((one) => hasClass(one, /[-_]multi(ple)?$/))
}

const selectedAmong = (options: Option[] = []) =>
  options.filter(({ isSelected }) => isSelected).map(({ value }) => value)

/** All that the closed combobox tells of its choice. */
export const shownBy = (control: Control): string =>
  JSON.stringify([shownLabels(control, isMultiple(control)), selectedAmong(knownOptions(control))])

function read(control: Control): string[] {
  if (isChoiceRemembered(control)) return learned.get(control)!.choice!.values
  const options = knownOptions(control)
  // The tags of several may be collapsed.
  if (selectedAmong(options).length && isMultiple(control)) return selectedAmong(options)
  const labels = shownLabels(control, isMultiple(control))
  return labels.map((shown) => options?.find(({ label }) => label === shown)?.value ?? shown)
}

export const combobox: ControlKind = {
  matches(element) {
    if (element.localName === 'input') {
      const holder = element.closest(OPENS_LIST)
      return !!holder && !holder.matches(OPENS_PICKER) && element.matches(TYPED_INPUT)
    }
    if (!element.matches(OPENS_LIST) || element.matches(`select, textarea, ${OPENS_PICKER}`))
      return false
    return !element.querySelector(TYPED_INPUT)
  },
  typeOf: (control) => (isMultiple(control) ? 'many' : 'one'),
  read,
  choices: (control) => knownOptions(control)?.filter(({ isDisabled }) => !isDisabled),
  set: (control, values, user) => user.choose(control, values as string[]),
}
