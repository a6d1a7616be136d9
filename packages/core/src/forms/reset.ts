import type { Outcome } from '../call/call.js'
import { notify } from '../values/notify.js'
import { membersOf } from './dom.js'
import type { AnyFormOptions } from './types.js'

export function resetIfSuccessful(
  form: HTMLFormElement,
  { resetOnSuccess, library }: AnyFormOptions,
  { outcome, ran }: Pick<Outcome, 'outcome' | 'ran'>,
): void {
  if (resetOnSuccess && outcome === 'ok' && ran) {
    void notify((library ?? membersOf(form)).reset, undefined)
  }
}
