// The fields that a person sees and an agent is not offered, for the inspector.
import { isRendered } from '../../dom/visibility.js'
import { findAll } from '../controls/flat-tree.js'
import { isConcealed } from '../controls/hidden.js'
import { faceOf } from '../controls/store.js'
import { membersOf } from '../dom.js'
import type { AnyFormOptions } from '../types.js'
import { isDisabled, isHidden, isLocked, kindOf, toField, type Controls } from './fields.js'
import { keylessControls, namedControls, type KeyOptions } from './keys.js'
import { createLabelReader } from './labels.js'
import { isOmitted } from './omit.js'

export interface LeftOutField {
  element: HTMLElement
  /** The empty string if it has none. */
  key: string
  label: string
  reason: string
}

const isVisible = (control: HTMLElement) =>
  isRendered(faceOf(control)) && !isHidden(control) && !isConcealed(faceOf(control))

function whyNot(controls: Controls): string {
  if (controls.every(isDisabled)) return 'It is disabled.'
  if (controls.every(isLocked)) return 'It is read-only.'
  return kindOf(controls) ? 'It has no options.' : 'It shares its name with another field.'
}

export function leftOutFields(
  form: HTMLFormElement,
  options: KeyOptions & Pick<AnyFormOptions, 'omit'> = {},
): LeftOutField[] {
  const readLabels = createLabelReader()
  const found: LeftOutField[] = []
  const add = (element: HTMLElement, key: string, reason: string) =>
    found.push({ element, key, label: readLabels(element), reason })

  for (const [key, controls] of namedControls(form, options, readLabels)) {
    const shown = controls.find(isVisible)
    if (!shown) continue
    if (isOmitted(key, options.omit ?? [])) add(shown, key, 'The option omit names it.')
    else if (!toField(controls)) add(shown, key, whyNot(controls))
  }
  // A form library sets the fields that have no name itself.
  for (const control of options.library ? [] : keylessControls(form, options).filter(isVisible)) {
    add(control, '', options.fill ? 'It has no name.' : 'It has neither a name nor a label.')
  }
  for (const input of findAll(membersOf(form), 'input[type=file]')) {
    add(input, input.getAttribute('name') ?? '', 'An agent cannot choose a file.')
  }
  const editors = findAll(
    membersOf(form),
    '[contenteditable]:not([contenteditable=false], [role=spinbutton])',
  )
  for (const editor of editors.filter((one) => one.isContentEditable && isRendered(one))) {
    add(editor, '', 'It is a rich text editor, which needs the option fill.')
  }
  return found
}
