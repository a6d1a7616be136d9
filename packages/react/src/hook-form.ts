import {
  bindFormLibrary,
  type FieldIssue,
  type LibraryFormOptions,
  type SchemaFor,
} from '@webmcp/core/common'
import { useEffect, useRef, useState } from 'react'
/** @ts-ignore An app that does not use the library has no types for it. */
import type { FieldPath, FieldValues, PathValue, UseFormReturn } from 'react-hook-form'
import { useFormStore, type CreateForm, type UseWebMCPFormReturn } from './form.js'

const NEEDS_VERSION =
  'useWebMCPHookForm needs the result of useForm() from react-hook-form 7.55.0 or later.'

/** Errors nest as the values do. A field of the form may itself be named `type` or `message`. */
function issuesIn(errors: unknown, path: string[] = []): FieldIssue[] {
  if (!errors || typeof errors !== 'object') return []
  const { type, message } = errors as Record<string, unknown>
  const isError = 'ref' in errors || typeof type === 'string' || typeof message === 'string'
  if (isError && path.length && typeof type !== 'object' && typeof message !== 'object') {
    const name = path[0] === 'root' ? '' : path.filter((step) => step !== 'root').join('.')
    return [[name, String(message || (type ? `breaks the rule "${type}".` : 'is invalid.'))]]
  }
  return Object.entries(errors).flatMap(([key, nested]) => issuesIn(nested, [...path, key]))
}

interface Fiber {
  return: Fiber | null
  memoizedProps: { name?: string; render?: unknown } | null
}

/**
 * The name of the `<Controller>` around a control. Only React's private tree links the two, and
 * tests/browser/kits/forms pins it. Without it a disabled control is offered, but still cannot be changed.
 */
function nameOf(control: Element): string | undefined {
  const key = Object.keys(control).find((each) => each.startsWith('__reactFiber$'))
  let fiber: Fiber | null | undefined = Reflect.get(control, key ?? '')
  while (fiber && !(fiber.memoizedProps?.render && fiber.memoizedProps.name)) fiber = fiber.return
  return fiber?.memoizedProps?.name
}

/** The errors as they are now. `formState` has those of the last render. */
function followErrors() {
  let errors: unknown
  return {
    issues: () => issuesIn(errors),
    follow: <Fields extends FieldValues>(subscribe: UseFormReturn<Fields>['subscribe']) =>
      subscribe({ formState: { errors: true }, callback: (state) => void (errors = state.errors) }),
  }
}

export function hookFormHook(create: CreateForm) {
  return function useWebMCPHookForm<
    Fields extends FieldValues,
    Context,
    Values,
    Result = unknown,
    const Input extends object = object,
  >(
    form: UseFormReturn<Fields, Context, Values>,
    options: LibraryFormOptions<NoInfer<Values>, Result, Input, NoInfer<FieldPath<Fields>>> & {
      inputSchema?: NoInfer<SchemaFor<Fields, Input>>
    },
  ): UseWebMCPFormReturn {
    type Name = FieldPath<Fields>
    const { subscribe } = form
    // The peer range takes any version, so that an app which has an old one can install the SDK.
    if (!subscribe) throw new Error(NEEDS_VERSION)
    const [errors] = useState(followErrors)
    useEffect(() => errors.follow(subscribe), [errors, subscribe])
    const dropped = useRef<string[]>([])

    return useFormStore(
      create,
      bindFormLibrary<Values, Result, Input>(
        {
          get: (name) => form.getValues(name as Name),
          keys: () => Object.keys(form.getValues()),
          set(name, value, isUndo) {
            form.setValue(name as Name, value as PathValue<Fields, Name>, {
              shouldDirty: true,
              shouldTouch: true,
              // An empty field that is put back must not gain an error, but may lose one.
              shouldValidate: !isUndo || form.getFieldState(name as Name).invalid,
            })
          },
          validate: () => form.trigger(),
          submit(onValid) {
            // Private, and pinned by tests/browser/forms/dependent. The values lack each name in it.
            const disabled = () => [...form.control._names.disabled]
            const before = disabled()
            return form.handleSubmit((values) => {
              dropped.current = disabled().filter((name) => !before.includes(name))
              return onValid(values)
            })()
          },
          dropped: () => dropped.current,
          nameOf,
          issues: errors.issues,
          reset: () => form.reset(),
        },
        options,
      ),
      {},
    )
  }
}
