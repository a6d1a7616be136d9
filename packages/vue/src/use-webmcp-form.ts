import { createFormStore, type FormOptions, type FormState, type FormStore } from '@webmcp/core'
import { toValue, watch, type ComponentPublicInstance, type MaybeRefOrGetter } from 'vue'
import type { UseWebMCPFormOptions, UseWebMCPFormReturn } from './types.js'
import { useStore } from './use-store.js'

type FormTarget = HTMLFormElement | ComponentPublicInstance | null | undefined

/**
 * Makes a form a tool, and handles its submits for people and agents alike. `form` is a template
 * ref to a `<form>`, or to a component whose root is one.
 */
export function useWebMCPForm<Result = unknown>(
  form: MaybeRefOrGetter<FormTarget>,
  options: UseWebMCPFormOptions<Result>,
): UseWebMCPFormReturn {
  const [tool, controls] = useStore<FormOptions, FormState, FormStore>(createFormStore, options)
  watch(
    () => toValue(form),
    (target) => tool.attach((target?.$el ?? target) as HTMLFormElement | null | undefined),
    { immediate: true, flush: 'sync' },
  )
  return controls
}
