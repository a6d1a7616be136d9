// The public ways to make a form tool.
import { startUntil } from '../tool/signal.js'
import type { Commit, Follow } from '../types/call.js'
import { FormToolStore } from './store.js'
import type { AnyFormOptions, FormOptions, FormStore, FormTool } from './types.js'

/** A form tool that is inert until it has been started and given a form, for adapters. */
export function createFormStore<Result = unknown, const Input extends object = object>(
  options: FormOptions<Result, Input>,
  commit?: Commit,
  follow?: Follow,
): FormStore<Result, Input>
export function createFormStore(
  options: AnyFormOptions,
  commit?: Commit,
  follow?: Follow,
): Omit<FormStore, 'update'> & { update(options: AnyFormOptions): void } {
  const store = new FormToolStore(options, commit, follow)
  return { ...store.toPublic(), attach: (form) => store.attach(form) }
}

/** Makes `form` a tool, and handles its submits, until `stop()` or until `signal` aborts. */
export function createFormTool<Result = unknown, const Input extends object = object>(
  form: HTMLFormElement,
  options: FormOptions<Result, Input> & { signal?: AbortSignal | undefined },
): FormTool<Result, Input> {
  if (!form) throw new TypeError(`createFormTool needs a <form> element, but got ${form}.`)
  const { attach, ...tool } = createFormStore<Result, Input>(options)
  attach(form)
  return startUntil(options.signal, tool)
}
