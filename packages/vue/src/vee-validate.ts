import {
  bindFormLibrary,
  createFormStore,
  type FormLibrary,
  type LibraryFormOptions,
  type SchemaFor,
} from '@webmcp/core'
import type { FormContext, GenericObject, Path, PathValue } from 'vee-validate'
import type { MaybeRefOrGetter } from 'vue'
import type { Unwrapped, UseWebMCPFormOptions, UseWebMCPFormReturn } from './option-types.js'
import { useFormStore, type FormTarget } from './form.js'

export interface UseWebMCPVeeFormOptions<
  Values,
  Result = unknown,
  Input = object,
  Name extends string = string,
>
  extends
    Omit<UseWebMCPFormOptions<Result, Input>, 'execute' | 'ownsSubmit'>,
    Pick<LibraryFormOptions<Values, Result, Input, Name>, 'execute' | 'omit'> {}

/**
 * Makes a form of vee-validate a tool. `target` is a template ref to the `<form>`, which then needs
 * no `@submit`. With `inputSchema`, an agent's values reach custom controls too, through
 * `setFieldValue`.
 */
export function useWebMCPVeeForm<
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

  return useFormStore(target, options, (initial, commit, follow) => {
    const store = createFormStore(bind(initial), commit, follow)
    return { ...store, update: (next) => store.update(bind(next)) }
  })
}
