import {
  bindFormLibrary,
  type FormLibrary,
  type LibraryFormOptions,
  type SchemaFor,
} from '@webmcp/core/common'
/** @ts-ignore An app that does not use the library has no types for it. */
import type { FormContext, GenericObject, Path, PathValue } from 'vee-validate'
import type { MaybeRefOrGetter } from 'vue'
import type { Unwrapped, UseWebMCPFormOptions, UseWebMCPFormReturn } from './option-types.js'
import { useFormStore, type CreateForm, type FormTarget } from './form.js'

export interface UseWebMCPVeeFormOptions<
  Values,
  Result = unknown,
  Input = object,
  Name extends string = string,
>
  extends
    Omit<UseWebMCPFormOptions<Result, Input>, 'execute' | 'ownsSubmit' | 'omit'>,
    Pick<LibraryFormOptions<Values, Result, Input, Name>, 'execute' | 'omit'> {}

export function veeFormHook(create: CreateForm) {
  return function useWebMCPVeeForm<
    Fields extends GenericObject,
    Values extends GenericObject,
    Result = unknown,
    const Input extends object = object,
  >(
    target: MaybeRefOrGetter<FormTarget>,
    form: FormContext<Fields, Values>,
    options: UseWebMCPVeeFormOptions<NoInfer<Values>, Result, Input, NoInfer<Path<Fields>>> & {
      inputSchema?: NoInfer<SchemaFor<Fields, Unwrapped<Input>>>
    },
  ): UseWebMCPFormReturn {
    const library: FormLibrary<Values> = {
      get: (name) => form.values[name],
      keys: () => Object.keys(form.values),
      set: (name, value) =>
        form.setFieldValue(name as Path<Fields>, value as PathValue<Fields, Path<Fields>>),
      submit: (onValid) => form.handleSubmit((values) => onValid(values))(),
      issues: () =>
        Object.entries(form.errors.value).flatMap(([name, message]) =>
          message ? [[name, String(message)] as const] : [],
        ),
      reset: () => form.resetForm(),
    }
    const bind = (plain: object) => bindFormLibrary(library, plain as LibraryFormOptions<Values>)

    return useFormStore(target, options, (initial, ...more) => {
      const store = create(bind(initial), ...more)
      return { ...store, update: (next) => store.update(bind(next)) }
    })
  }
}
