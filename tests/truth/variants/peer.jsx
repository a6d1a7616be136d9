// What the shop imports from this SDK, written on use-webmcp-tool. Whatever a careful developer can
// do with that hook's options is done here: in `execute`, or through `enabled`.
import { createContext, use, useCallback, useEffect, useId, useRef, useState } from 'react'
import { useLayoutEffect, useSyncExternalStore } from 'react'
import { useWebMCP as usePeer } from 'use-webmcp-tool'
import { z } from 'zod'

const Scope = createContext({ middleware: [], modal: undefined })
const changes = new EventTarget()
let modals = []

function setModals(next) {
  modals = next
  changes.dispatchEvent(new Event('change'))
}

function subscribe(listener) {
  changes.addEventListener('change', listener)
  return () => changes.removeEventListener('change', listener)
}

export function WebMCPScope({ modal, middleware = [], children }) {
  const [outer, id] = [use(Scope), useId()]
  useLayoutEffect(() => {
    if (!modal) return
    setModals([...modals, id])
    return () => setModals(modals.filter((other) => other !== id))
  }, [modal, id])
  const scope = {
    middleware: [...outer.middleware, ...middleware],
    modal: modal ? id : outer.modal,
  }
  return <Scope value={scope}>{children}</Scope>
}

/** Returns the function that gives a signal, which aborts when the component leaves. */
function useLifetime() {
  const controller = useRef()
  useLayoutEffect(() => {
    const current = (controller.current = new AbortController())
    return () => current.abort()
  }, [])
  return () => controller.current.signal
}

export function useWebMCP(options) {
  const { name, title, description, annotations, inputSchema = z.object({}) } = options
  const scope = use(Scope)
  const getLifetime = useLifetime()
  const isBehindModal = useSyncExternalStore(subscribe, () => modals.at(-1) !== scope.modal)
  // In Chromium 150 a removed tool loses its answer, and a call may itself open a dialog. So it
  // stays until its calls have ended, and their answers have left.
  const [running, setRunning] = useState(0)

  async function run(input) {
    const lifetime = getLifetime()
    if (isBehindModal) throw new Error('A dialog is open.')
    if (options.unavailable) throw new Error(options.unavailable)
    const args = inputSchema.parse(input)
    const call = { name, title, args, source: 'agent', lifetime }
    const chain = [...scope.middleware, ...(options.middleware ?? [])]
    const step = async (index) => {
      lifetime.throwIfAborted()
      return chain[index] ? chain[index](call, () => step(index + 1)) : options.execute(args)
    }
    return step(0)
  }

  usePeer({
    name,
    description,
    annotations,
    inputSchema: z.toJSONSchema(inputSchema, { io: 'input' }),
    enabled: options.enabled !== false && (!isBehindModal || running > 0),
    execute(input) {
      setRunning((count) => count + 1)
      return run(input).finally(() => setTimeout(setRunning, 0, (count) => count - 1))
    },
  })
}

/** A hook cannot be called in a loop, and an order has two carriers. */
export function useWebMCPTools([first, second]) {
  useWebMCP(first ?? { enabled: false })
  useWebMCP(second ?? { enabled: false })
}

/** The peer has no forms. A tool shows the agent's values in the form, and saves those values. */
export function useWebMCPHookForm(form, options) {
  const submit = useRef()
  useEffect(() => {
    submit.current = form.handleSubmit((values) => options.execute(values, { source: 'person' }))
  })
  useWebMCP({
    ...options,
    execute(args) {
      for (const [name, value] of Object.entries(args)) form.setValue(name, value)
      return options.execute(args, { source: 'agent' })
    },
  })
  // The shop shows a failed save from the state of its mutation.
  const ref = useCallback((element) => {
    element?.addEventListener('submit', (event) => submit.current(event).catch(() => {}))
  }, [])
  return { ref, isExecuting: form.formState.isSubmitting }
}

export const requireConfirmation =
  (message, { ask }) =>
  async ({ lifetime }, next) => {
    if (!(await ask({ message, signal: lifetime }))) throw new Error('The person declined.')
    return next()
  }

export const defineTool = (tool) => tool

/** The peer answers as soon as `execute` ends. The shop's tools await their requests and routes. */
export function useWebMCPPending() {}
