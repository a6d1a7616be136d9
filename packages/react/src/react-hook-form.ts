'use client'

import { bindFormLibrary, type FieldIssue, type LibraryFormOptions } from '@webmcp/core'
import type { FieldPath, FieldValues, PathValue, UseFormReturn } from 'react-hook-form'
import { useWebMCPForm, type UseWebMCPFormReturn } from './form.js'

export type { LibraryFormOptions as UseWebMCPHookFormOptions }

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

/**
 * Makes a form of react-hook-form a tool. Give the form `ref` in place of `onSubmit`. With
 * `inputSchema`, an agent's values go through `setValue`, and so reach custom controls too.
 */
export function useWebMCPHookForm<Fields extends FieldValues, Context, Values, Result = unknown>(
  form: UseFormReturn<Fields, Context, Values>,
  options: LibraryFormOptions<NoInfer<Values>, Result>,
): UseWebMCPFormReturn {
  type Name = FieldPath<Fields>
  return useWebMCPForm(
    bindFormLibrary<Values, Result>(
      {
        get: (name) => form.getValues(name as Name),
        set(name, value) {
          form.setValue(name as Name, value as PathValue<Fields, Name>, {
            shouldDirty: true,
            shouldTouch: true,
            // As when a person types: an error that is shown goes once it is mended.
            shouldValidate:
              form.getFieldState(name as Name).invalid || form.control._options.mode !== 'onSubmit',
          })
        },
        submit: (onValid) => form.handleSubmit((values) => onValid(values))(),
        // `formState` is that of the last render.
        issues: () => issuesIn(form.control._formState.errors),
        reset: () => form.reset(),
      },
      options,
    ),
  )
}
