// The public ways to make a form tool.
import type { Commit, Follow } from '../types/call.js'
import { startForm } from './start.js'
import { InnerForm } from './store.js'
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
  const tool = new InnerForm(options, commit, follow)
  return { ...tool.store, attach: (form) => tool.attach(form) }
}

/**
 * Makes `form` a tool, and handles its submits, until `stop()` or until `signal` aborts.
 * @example
 * createFormTool(form, { name: 'send', description: 'Sends a message.', execute: sendMessage })
 */
export function createFormTool<Result = unknown, const Input extends object = object>(
  form: HTMLFormElement,
  options: FormOptions<Result, Input> & { signal?: AbortSignal | undefined },
): FormTool<Result, Input> {
  return startForm(createFormStore<Result, Input>(options), form, options)
}
