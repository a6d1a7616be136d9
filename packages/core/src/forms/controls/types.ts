// What the rest of forms/ knows of a control. Each kind of control has one file in this folder.

/** An element that a person sets: a native one, one with an ARIA role, or a web component. */
export type Control = HTMLElement
export type NativeControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

/** A number is its text, and a list is that of the chosen values. */
export type Value = string | boolean | string[]

/** A checkbox or a radio holds a boolean, `one` and `many` hold a list, and the others hold text. */
export type ControlType = 'text' | 'number' | 'checkbox' | 'radio' | 'one' | 'many'

/** An option, or one radio or checkbox of a group. */
export interface Choice {
  value: string
  label: string
  element: HTMLElement
}

/** What a person can do to the page. Only a call needs it, so it comes with the agent's chunk. */
export interface User {
  /** Replaces the whole text of an input. */
  type(input: HTMLElement, text: string): void
  /** Types over an editable element, key by key. */
  typeKeys(element: HTMLElement, digits: string): Promise<void>
  /** Fires `input` and `change`. */
  announceChange(control: HTMLElement): void
  press(element: Element): Promise<void>
  doubleClick(element: Element): Promise<void>
  pressKey(element: Element, key: string): void
  /** Makes `values` the choice of a combobox or a listbox, and resolves to them as it spells them. */
  choose(control: HTMLElement, values: string[]): Promise<string[]>
  /** Gives the page a while to get there, and resolves to whether it has. */
  until(isThere: () => unknown): Promise<boolean>
}

export interface ControlKind<Element extends Control = Control> {
  matches(element: Control): boolean
  typeOf(control: Element): ControlType
  read(control: Element): Value
  /** The options of a list. They are `undefined` if they are known only once the list is open. */
  choices?(control: Element): Choice[] | undefined
  /** Resolves to the value as `read` spells it, where an agent may have spelled it otherwise. */
  set(control: Element, value: Value, user: User): void | Promise<Value | void>
}
