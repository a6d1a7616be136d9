import { startUntil } from '../tool/signal.js'
import type { FormStore, FormTool } from './types.js'

/** What `createFormTool` does with its store, in the main and the lazy entry. */
export function startForm<Result, Input>(
  { attach, ...tool }: FormStore<Result, Input>,
  form: HTMLFormElement,
  { signal }: object & { signal?: AbortSignal | undefined },
): FormTool<Result, Input> {
  if (!form) throw new TypeError(`createFormTool needs a <form> element, but got ${form}.`)
  attach(form)
  return startUntil(signal, tool)
}
