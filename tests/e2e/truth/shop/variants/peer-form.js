import { useCallback, useEffect, useRef } from 'react'
import { z } from 'zod'

/** The peer has no forms. A tool shows the agent's values in the form, and saves those values. */
export const formHook = (useTool) =>
  function useWebMCPHookForm(form, options) {
    const submit = useRef()
    useEffect(() => {
      submit.current = form.handleSubmit((values) => options.execute(values))
    })
    const texts = Object.keys(form.getValues()).map((name) => [name, z.string()])
    useTool({
      inputSchema: z.object(Object.fromEntries(texts)),
      ...options,
      execute(args) {
        for (const [name, value] of Object.entries(args)) form.setValue(name, value)
        return options.execute({ ...form.getValues(), ...args })
      },
    })
    // The shop shows a failed save from the state of its mutation.
    const ref = useCallback((element) => {
      element?.addEventListener('submit', (event) => submit.current(event).catch(() => {}))
    }, [])
    return { ref, isExecuting: form.formState.isSubmitting }
  }
