// A form whose action React runs, so that `useActionState` and `useFormStatus` work as ever. The tool
// holds each submit back for its middleware, hands it on to React, and reads what the action gives.
import { FieldError, type FormContext, type FormOptions } from '@webmcp/core/common'
import { useInsertionEffect, useState } from 'react'
import { failFor, isRedirect, usualErrorOf } from './action-outcome.js'
import { useFormStore, type CreateForm, type UseWebMCPFormReturn } from './form.js'

const REDIRECTED = 'Submitted. The page has moved on.'

type AnyAction = (...args: never[]) => unknown

export interface UseWebMCPActionOptions<Result = unknown, Input = object> extends Omit<
  FormOptions<Result | undefined, Input>,
  'execute' | 'ownsSubmit' | 'resetOnSuccess' | 'formatOutput'
> {
  /**
   * What went wrong according to the action's result: a message, or messages by field. Nothing for a
   * success. By default it reads `error`, `errors`, `fieldErrors`, `success`, `ok` and `status`.
   */
  errorOf?: ((result: Result) => unknown) | undefined
  /** Reshapes a successful result for the agent. */
  formatOutput?: ((result: Result, data: FormData) => unknown) | undefined
}

export interface UseWebMCPActionReturn<Action> extends UseWebMCPFormReturn {
  /** Pass it to `useActionState`, or to the form, in place of your action. */
  action: Action
}

function createRunner(initial: AnyAction) {
  let newest = initial
  /** The submit that React is being handed. */
  let handing: { data: FormData; result?: Promise<unknown> } | undefined
  const running = new Set<Promise<unknown>>()

  function action(...args: unknown[]) {
    // What middleware saw, even if the fields have changed since.
    const given = handing ? [...args.slice(0, -1), handing.data] : args
    const result = (async () => newest(...(given as never[])))()
    if (handing) handing.result = result
    const forget = () => running.delete(result)
    running.add(result)
    result.then(forget, forget)
    return result
  }

  async function run(data: FormData, { submitter, signal, lifetime, forwardSubmit }: FormContext) {
    // `useActionState` would queue this submit, and its run could not be told from another's.
    while (running.size) {
      await Promise.allSettled(running)
      await new Promise((resolve) => setTimeout(resolve))
      if (signal.aborted || lifetime.aborted)
        throw new Error('The action did not run: the form has changed.')
    }
    const handed: typeof handing = { data }
    handing = handed
    const forwarding = forwardSubmit!()
    // Only in Firefox does the submit come later.
    if (!handed.result) await forwarding
    if (handing === handed) handing = undefined
    if (handed.result) return handed.result

    const reason = submitter?.hasAttribute('formaction')
      ? 'the button that was pressed has another action.'
      : 'the page stopped the submit, or the form does not use the action.'
    throw new FieldError([['', `The action did not run: ${reason}`]])
  }

  return {
    run,
    // A server needs the server action itself, to render a form that works without scripts.
    action: typeof document === 'undefined' ? initial : action,
    update(next: AnyAction) {
      newest = next
    },
  }
}

export function actionHook(create: CreateForm) {
  return function useWebMCPAction<Action extends AnyAction, const Input extends object = object>(
    action: Action,
    options: UseWebMCPActionOptions<Awaited<ReturnType<Action>>, Input>,
  ): UseWebMCPActionReturn<Action> {
    type Result = Awaited<ReturnType<Action>>
    const [runner] = useState(() => createRunner(action))
    useInsertionEffect(() => runner.update(action))
    const { errorOf = usualErrorOf, formatOutput, ...rest } = options

    async function execute(data: FormData, context: FormContext) {
      try {
        const result = (await runner.run(data, context)) as Result
        failFor(errorOf(result))
        return result
      } catch (error) {
        if (isRedirect(error)) return REDIRECTED
        throw error
      }
    }

    return useFormStore(
      create,
      {
        ...rest,
        ownsSubmit: true,
        execute,
        formatOutput:
          formatOutput &&
          ((result, data) =>
            result === REDIRECTED ? result : formatOutput(result as Result, data)),
      },
      { action: runner.action as Action },
    )
  }
}
