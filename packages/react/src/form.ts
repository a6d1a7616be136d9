import type { CreateStore, FormOptions, FormState, FormStore } from '@webmcp/core'
import { useLifecycle } from './lifecycle.js'
import type { Renders } from './settling.js'
import { withState } from './state.js'

export type { FormOptions as UseWebMCPFormOptions }

export type CreateForm = CreateStore<FormOptions, Renders, FormStore>

export interface UseWebMCPFormReturn extends FormState {
  /** Pass it to the form: `<form ref={ref}>`. */
  ref: (form: HTMLFormElement | null) => void
}

declare module 'react' {
  interface FormHTMLAttributes<T> {
    toolname?: string | undefined
    tooldescription?: string | undefined
    /** The empty string switches it on. React drops `true`. */
    toolautosubmit?: '' | undefined
  }
  interface HTMLAttributes<T> {
    toolparamdescription?: string | undefined
  }
}

/** Returns the state, `ref`, and the `extra` of the first render. */
export function useFormStore<Result, Input extends object, Extra extends object>(
  create: CreateForm,
  options: FormOptions<Result, Input>,
  extra: Extra,
): UseWebMCPFormReturn & Extra {
  return useLifecycle(
    (initial, renders) => {
      const store = create(initial, renders)
      return withState(store, { ref: store.attach, ...extra }, renders)
    },
    options as unknown as FormOptions,
  ).read()
}

export function formHook(create: CreateForm) {
  return function useWebMCPForm<Result = unknown, const Input extends object = object>(
    options: FormOptions<Result, Input>,
  ): UseWebMCPFormReturn {
    return useFormStore(create, options, {})
  }
}
