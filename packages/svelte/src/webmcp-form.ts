import { createFormStore, type FormOptions, type FormState } from '@webmcp/core'
import type {} from 'svelte/elements'
import { runAction, type ActionHandle, type StateOption } from './action.js'

export interface WebMCPFormOptions<Result = unknown>
  extends FormOptions<Result>, StateOption<FormState> {}

declare module 'svelte/elements' {
  interface HTMLFormAttributes {
    toolname?: string | null | undefined
    tooldescription?: string | null | undefined
    /** Its presence switches it on. Svelte would write `false` as text, so use `undefined` for off. */
    toolautosubmit?: '' | true | null | undefined
  }
  interface HTMLAttributes<T extends EventTarget> {
    toolparamdescription?: string | null | undefined
  }
}

/** Makes a form a tool, and handles its submits for people and agents alike. */
export function webmcpForm<Result = unknown>(
  form: HTMLFormElement,
  options: WebMCPFormOptions<Result>,
): ActionHandle<WebMCPFormOptions<Result>> {
  return runAction<FormOptions<Result>, FormState>((initial, commit) => {
    const tool = createFormStore(initial, commit)
    tool.attach(form)
    return tool
  }, options)
}
