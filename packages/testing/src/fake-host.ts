// A model context that behaves as a given browser does, faults included.
// tests/browser/hosts holds it to the real Chromium 150 and 156.
import type { ListedTool } from './agent.js'

export type BrowserVersion = 149 | 150 | 156

interface ToolInit {
  name: string
  description: string
  title?: string
  inputSchema?: object
  annotations?: Record<string, unknown>
  execute(args: unknown, context?: { signal: AbortSignal }): unknown
}

interface RegisterOptions {
  signal?: AbortSignal
  exposedTo?: string[]
}

interface Entry {
  listed: ListedTool
  schema: string | undefined
  execute: ToolInit['execute']
  /** Fails each call that is still running. */
  calls: Set<() => void>
}

const OLD_HINTS = ['readOnlyHint', 'untrustedContentHint']
const NEW_HINTS = [...OLD_HINTS, 'consequentialHint', 'debugging']

/** A task, as a browser's round trip takes. Unlike a timer, it works under fake timers. */
function roundTrip(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })
}

/** A script cannot see its task end. A long run of microtasks stands in for that. */
async function restOfTask(): Promise<void> {
  for (let left = 100; left; left--) await Promise.resolve()
}

function isTrustworthy(origin: string): boolean {
  if (!URL.canParse(origin)) return false
  const { protocol, hostname } = new URL(origin)
  return (
    /^(https|wss):$/.test(protocol) || /(^|\.)localhost$|^127(\.\d+){3}$|^\[::1]$/.test(hostname)
  )
}

function isObject(value: unknown): value is object {
  return Object(value) === value
}

export function createFakeHost(
  view: Window & typeof globalThis,
  version: BrowserVersion,
  isDenied: boolean,
) {
  const isNew = version === 156
  const entries = new Map<string, Entry>()
  // Taken now, since a frame's window loses them when it is detached.
  const { Event, EventTarget } = view
  const events = new EventTarget()
  const failure = (name: string, message: string) => new DOMException(message, name)
  const callFailed = () => failure('UnknownError', 'The tool call failed.')

  function fire(target: EventTarget, type: string, toolName?: string) {
    target.dispatchEvent(Object.assign(new Event(type), toolName && { toolName }))
  }

  function checkPolicy() {
    if (!isDenied) return
    throw failure(
      version === 149 ? 'SecurityError' : 'NotAllowedError',
      'Access to the feature "tools" is disallowed by permissions policy.',
    )
  }

  function remove(name: string) {
    const entry = entries.get(name)
    if (!entry) return
    entries.delete(name)
    if (!isNew) entry.calls.forEach((fail) => fail())
    void roundTrip().then(() => fire(events, 'toolchange'))
  }

  function add(tool: ToolInit, { signal, exposedTo = [] }: RegisterOptions) {
    const { title = '', inputSchema, annotations, execute } = tool
    if (
      tool.name === undefined ||
      tool.description === undefined ||
      typeof execute !== 'function'
    ) {
      throw new TypeError('A tool needs a name, a description and an execute function.')
    }
    if (inputSchema !== undefined && !isObject(inputSchema)) {
      throw new TypeError('inputSchema must be an object.')
    }
    checkPolicy()

    const name = String(tool.name)
    const description = String(tool.description)
    if (entries.has(name)) throw failure('InvalidStateError', 'Duplicate tool name')
    if (!/^[\w.-]{1,128}$/.test(name)) throw failure('InvalidStateError', 'Invalid tool name')
    if (!description) throw failure('InvalidStateError', 'Description is required')
    const schema = inputSchema && JSON.stringify(inputSchema)
    if (signal?.aborted) return

    // The older browsers watch the signal even of a registration that they go on to refuse.
    const isRefused = !exposedTo.every(isTrustworthy)
    if (!isNew || !isRefused) signal?.addEventListener('abort', () => remove(name))
    if (isRefused) {
      throw failure('SecurityError', 'Only secure origins are allowed in the exposedTo list.')
    }

    const listed: ListedTool = { name, title, description }
    if (annotations) {
      const hints = isNew ? NEW_HINTS : OLD_HINTS
      listed.annotations = Object.fromEntries(hints.map((hint) => [hint, !!annotations[hint]]))
    }
    entries.set(name, { listed, schema, execute, calls: new Set() })
    void roundTrip().then(() => fire(events, 'toolchange'))
  }

  function registerTool(tool: ToolInit, options: RegisterOptions = {}) {
    if (!isNew) return add(tool, options)
    return new Promise<void>((resolve, reject) => {
      const { signal } = options
      add(tool, options)
      signal?.throwIfAborted()
      signal?.addEventListener('abort', () => reject(signal.reason))
      void roundTrip().then(resolve)
    })
  }

  async function getTools() {
    checkPolicy()
    await roundTrip()
    return [...entries.values()]
      .map(({ listed, schema }) => ({
        ...listed,
        ...(schema && { inputSchema: isNew ? JSON.parse(schema) : schema }),
      }))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
  }

  function serialize(result: unknown): string {
    try {
      return (isObject(result) ? JSON.stringify(result) : String(result)) || 'Operation succeeded'
    } catch (error) {
      if (isNew) throw error
      return String(result)
    }
  }

  async function executeTool(
    { name }: ListedTool,
    input: unknown,
    { signal }: { signal?: AbortSignal } = {},
  ) {
    checkPolicy()
    if (isNew && !isObject(input)) throw new TypeError('The input must be an object.')
    const json = isNew ? JSON.stringify(input) : String(input)
    await roundTrip()
    signal?.throwIfAborted()
    const entry = entries.get(name)
    if (!entry) throw callFailed()

    return new Promise<string>((resolve, reject) => {
      const call = new AbortController()
      const fail = () => reject(callFailed())
      const cancel = () => {
        reject(signal?.reason)
        if (!isNew) return
        call.abort()
        fire(events, 'toolcancel', name)
      }
      const run = async () => {
        const args: unknown = JSON.parse(json)
        if (!isObject(args)) throw callFailed()
        const { execute } = entry
        const running = isNew ? execute(args, { signal: call.signal }) : execute(args)
        fire(isNew ? events : view, 'toolactivated', name)
        return serialize(await running)
      }

      entry.calls.add(fail)
      signal?.addEventListener('abort', cancel)
      run()
        .finally(async () => {
          signal?.removeEventListener('abort', cancel)
          // The answer is lost to a removal in the task that settled it, and safe after that.
          await restOfTask()
          entry.calls.delete(fail)
          await roundTrip()
        })
        .then(resolve, fail)
    })
  }

  return Object.assign(events, { registerTool, getTools, executeTool })
}
