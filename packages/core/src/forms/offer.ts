import type { Definition } from '../types/tool.js'
import { membersOf } from './dom.js'
import type { AnyFormOptions } from './types.js'

/** One engine's listing of a form under one name. It reports its status as that changes. */
export interface Offer {
  update(definition: Definition): void
  withdraw(): void
}

/** The browser's own engine has no place for these. */
export function needsScript({ inputSchema, fill, annotations }: AnyFormOptions): boolean {
  return !!(inputSchema || fill || annotations)
}

export function setAttributes(
  form: HTMLFormElement,
  { name, description }: Definition,
  autoSubmit: boolean,
): void {
  const { toggleAttribute, setAttribute } = membersOf(form)
  toggleAttribute('toolautosubmit', autoSubmit)
  setAttribute('tooldescription', description)
  setAttribute('toolname', name)
}

export function removeAttributes(form: HTMLFormElement): void {
  const { removeAttribute } = membersOf(form)
  for (const name of ['toolname', 'tooldescription', 'toolautosubmit']) removeAttribute(name)
}
