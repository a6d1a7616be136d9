import { createFormStore, type FormOptions, type FormState } from '@webmcp/core'
import type {} from 'svelte/elements'
import { runAction, toAttachment, type ActionHandle, type StateOption } from './action.js'
import { commit, follow } from './settling.js'

export interface WebMCPFormOptions<Result = unknown, Input = object>
  extends FormOptions<Result, Input>, StateOption<FormState> {}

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
export function webmcpForm<Result = unknown, const Input extends object = object>(
  form: HTMLFormElement,
  options: WebMCPFormOptions<Result, Input>,
): ActionHandle<WebMCPFormOptions<Result, Input>> {
  return runAction<FormOptions<Result, Input>, FormState>(
    (initial) => {
      const tool = createFormStore(initial, commit, follow)
      tool.attach(form)
      return tool
    },
    form,
    options,
  )
}

/** Makes a form a tool, and handles its submits: `<form {@attach attachForm(() => options)}>`. */
export function attachForm<Result = unknown, const Input extends object = object>(
  options: () => WebMCPFormOptions<Result, Input>,
): (form: HTMLFormElement) => () => void {
  return toAttachment(webmcpForm<Result, Input>, options)
}
