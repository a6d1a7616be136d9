import { membersOf } from '../forms/dom.js'
import type { Definition } from '../types/tool.js'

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
