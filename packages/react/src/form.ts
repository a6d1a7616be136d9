import { createFormStore, type FormOptions, type FormState } from '@webmcp/core'
import { useLifecycle } from './lifecycle.js'
import { withState } from './state.js'

export type { FormOptions as UseWebMCPFormOptions }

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
  options: FormOptions<Result, Input>,
  extra: Extra,
): UseWebMCPFormReturn & Extra {
  return useLifecycle((initial, renders) => {
    const store = createFormStore<Result, Input>(initial, renders.commit, renders.follow)
    return withState(store, { ref: store.attach, ...extra }, renders)
  }, options).read()
}

/** Makes a form a tool, and handles its submits for people and agents alike. */
export function useWebMCPForm<Result = unknown, const Input extends object = object>(
  options: FormOptions<Result, Input>,
): UseWebMCPFormReturn {
  return useFormStore(options, {})
}
