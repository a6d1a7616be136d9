import type { FormOptions, FormState, FormStore } from '@webmcp/core'
import { toValue, watch, type ComponentPublicInstance, type MaybeRefOrGetter } from 'vue'
import type { Create } from './lifecycle.js'
import type { UseWebMCPFormOptions, UseWebMCPFormReturn } from './option-types.js'
import { useStore } from './state.js'

export type CreateForm = Create<FormOptions, FormStore>

export type FormTarget = HTMLFormElement | ComponentPublicInstance | null | undefined

/** Runs the store that `create` makes, on whichever form `form` holds. */
export function useFormStore(
  form: MaybeRefOrGetter<FormTarget>,
  options: object,
  create: CreateForm,
): UseWebMCPFormReturn {
  const [tool, controls] = useStore<FormOptions, FormState, FormStore>(create, options)
  watch(
    () => toValue(form),
    (target) => tool.attach((target?.$el ?? target) as HTMLFormElement | null | undefined),
    { immediate: true, flush: 'sync' },
  )
  return controls
}

export function formHook(create: CreateForm) {
  return function useWebMCPForm<Result = unknown, const Input extends object = object>(
    form: MaybeRefOrGetter<FormTarget>,
    options: UseWebMCPFormOptions<Result, Input>,
  ): UseWebMCPFormReturn {
    return useFormStore(form, options, create)
  }
}
