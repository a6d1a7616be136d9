// The key under which an agent knows each control.
import { controlsOf } from '../controls/find.js'
import type { AnyFormOptions } from '../types.js'
import { byName, type Controls } from './fields.js'
import type { ReadLabels } from './labels.js'

export type KeyOptions = Pick<AnyFormOptions, 'library' | 'fill'>

/** All controls of a form by their keys, in document order, locked and hidden ones included. */
export function namedControls(
  form: HTMLFormElement,
  _options: KeyOptions = {},
  _readLabels?: ReadLabels,
): Map<string, Controls> {
  return byName(controlsOf(form))
}
