import type { FormOptions, FormState, FormStore } from '@webmcp/core'
import type {} from 'svelte/elements'
import { runAction, toAttachment, type ActionHandle, type StateOption } from './action.js'
import { keepFromRouter } from './kit-router.js'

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

export function formAction(create: (options: FormOptions) => FormStore) {
  return function webmcpForm<Result = unknown, const Input extends object = object>(
    form: HTMLFormElement,
    options: WebMCPFormOptions<Result, Input>,
  ): ActionHandle<WebMCPFormOptions<Result, Input>> {
    const action = runAction<FormOptions<Result, Input>, FormState>(
      (initial) => {
        const tool = create(initial as never) as unknown as FormStore<Result, Input>
        tool.attach(form)
        return tool
      },
      form,
      options,
    )
    const release = keepFromRouter(form, () => !!options.execute && !options.ownsSubmit)
    return {
      update: (next) => action.update((options = next)),
      destroy() {
        release()
        action.destroy()
      },
    }
  }
}

export function formAttachment(action: ReturnType<typeof formAction>) {
  return function attachForm<Result = unknown, const Input extends object = object>(
    options: () => WebMCPFormOptions<Result, Input>,
  ): (form: HTMLFormElement) => () => void {
    return toAttachment(action<Result, Input>, options)
  }
}
