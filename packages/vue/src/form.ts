import {
  createFormStore,
  type Commit,
  type Follow,
  type FormOptions,
  type FormState,
  type FormStore,
} from '@webmcp/core'
import { toValue, watch, type ComponentPublicInstance, type MaybeRefOrGetter } from 'vue'
import type { UseWebMCPFormOptions, UseWebMCPFormReturn } from './option-types.js'
import { commit, followApp } from './settling.js'
import { useStore } from './state.js'

export type FormTarget = HTMLFormElement | ComponentPublicInstance | null | undefined

/** Runs the store that `create` makes, on whichever form `form` holds. */
export function useFormStore(
  form: MaybeRefOrGetter<FormTarget>,
  options: object,
  create: (options: FormOptions, commit: Commit, follow: Follow) => FormStore,
): UseWebMCPFormReturn {
  const [tool, controls] = useStore<FormOptions, FormState, FormStore>(
    (initial, instance) => create(initial, commit, followApp(instance)),
    options,
  )
  watch(
    () => toValue(form),
    (target) => tool.attach((target?.$el ?? target) as HTMLFormElement | null | undefined),
    { immediate: true, flush: 'sync' },
  )
  return controls
}

/**
 * Makes a form a tool, and handles its submits for people and agents alike. `form` is a template
 * ref to a `<form>`, or to a component whose root is one.
 */
export function useWebMCPForm<Result = unknown, const Input extends object = object>(
  form: MaybeRefOrGetter<FormTarget>,
  options: UseWebMCPFormOptions<Result, Input>,
): UseWebMCPFormReturn {
  return useFormStore(form, options, createFormStore)
}
