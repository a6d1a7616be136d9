// Reports each call once, from its start, with who made it and what it waits for.
import type { PageCall } from '../page/calls.js'
import { noteLook } from '../page/moves.js'
import { observeCalls } from '../page/observers.js'
import { onToolChange, startedTools, type PageTool } from '../page/tools.js'
import { openWaits } from '../page/waits.js'
import type { CallSource, CallTool, EndedCall } from '../types/call.js'
import type { HostedTool } from './connection.js'

export interface InspectedCall {
  /** That of the `InspectedTool`. */
  key: unknown
  name: string
  args: unknown
  /** `'inspector'` for a call through an `InspectedTool`, which the tool takes for an agent's. */
  source: CallSource | 'inspector'
  answer: Promise<unknown>
  /** What the answer waits for now, in words that can follow "Waiting for". */
  waitingFor: () => string
}

export interface CallListeners {
  /** A call has begun: any call to a tool of the SDK, or one made through an `InspectedTool`. */
  onCall: (call: InspectedCall) => void
  /** A person's submit has ended, of a form that has `execute` and for which no agent waited. */
  onSubmit?: ((call: InspectedCall) => void) | undefined
}

/** The inspector's own call, which is reported before it reaches the pipeline. */
interface Early {
  key: unknown
  /** The arguments as JSON, unless they will arrive as a form's data. */
  sent?: string | undefined
  arrived?: PageCall
}

const WAITS = {
  queued: 'an earlier call',
  preparing: 'the arguments to be checked',
  middleware: 'middleware, such as a confirmation',
  starting: 'the form to be filled',
  running: 'execute to end',
  returned: 'the result to be formatted',
  threw: 'middleware, which may try again',
}

export const isAwaitingUser = (key: unknown): boolean =>
  !!(key as { getSnapshot?(): { isAwaitingUser?: boolean } }).getSnapshot?.().isAwaitingUser

function describeWait(key: unknown, call: PageCall | undefined): string {
  const state = call?.state
  if ((!state || state === 'preparing') && isAwaitingUser(key)) {
    return 'the person to submit the form'
  }
  if (!state) return 'the tool to answer'
  if (state !== 'answering' && state !== 'ended') return WAITS[state]
  const labels = [...new Set([...openWaits()].map(({ label }) => label))]
  return labels.length ? `the page to settle: ${labels.join(', ')}` : 'the page to render'
}

/** Hosts give JSON text for anything but a string. */
function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text!)
  } catch {
    return text
  }
}

/** Rejects if `signal` aborts while the tool cannot have run. Otherwise it stays pending. */
function whenWithdrawn(call: Early, signal: AbortSignal | undefined): Promise<never> {
  return new Promise((_, reject) => {
    signal?.addEventListener('abort', () => {
      const { arrived } = call
      if (!arrived || arrived.hasStarted || arrived.mayHaveRun) return
      const error = new DOMException('The call was cancelled.', 'AbortError')
      // Chromium 150 tells the page of no cancellation, so its question or form would still wait.
      arrived.interrupt(error)
      reject(Object.assign(error, { ran: false }))
    })
  })
}

export function followCalls({ onCall, onSubmit }: CallListeners) {
  const early = new Set<Early>()

  function onArrival(tool: PageTool, call: PageCall, answer: Promise<unknown>) {
    const { args, source } = call
    const isSame = ({ key, sent }: Early) =>
      key === tool && (!sent || sent === JSON.stringify(args))
    const reported = source === 'agent' ? [...early].find(isSame) : undefined
    if (reported) {
      early.delete(reported)
      reported.arrived = call
      return
    }
    const waitingFor = () => describeWait(tool, call)
    onCall({ key: tool, name: tool.options.name, args, source, answer, waitingFor })
  }

  function own(name: string, key: unknown, send: CallTool): CallTool {
    return (args = {}, options) => {
      const call: Early = { key }
      const answer = (async () => {
        // Another agent's call to the same tool may arrive first.
        if (typeof key === 'object' && !(key as PageTool).contents) call.sent = JSON.stringify(args)
        early.add(call)
        // Whoever uses the inspector sees the page.
        noteLook()
        return Promise.race([whenWithdrawn(call, options?.signal), send(args, options)])
      })()
      const waitingFor = () => describeWait(key, call.arrived)
      onCall({ key, name, args, source: 'inspector', answer, waitingFor })
      return answer.finally(() => early.delete(call))
    }
  }

  function onEnd({ name, args, source, answer }: EndedCall) {
    if (source !== 'person') return
    const key = [...startedTools()].find((tool) => tool.contents && tool.options.name === name)
    onSubmit?.({ key, name, args, source, answer: Promise.resolve(answer), waitingFor: () => '' })
  }

  const stops = [
    onToolChange((tool, call, answer) => call && onArrival(tool, call, answer!)),
    observeCalls(onEnd),
  ]
  return {
    through: ({ tool, call }: HostedTool, key: unknown): CallTool =>
      own(tool.name, key, (args, options) => call(args, options?.signal).then(parsed)),
    directly: (tool: PageTool): CallTool =>
      own(tool.options.name, tool, (args, options) => tool.callAsAgent(args, options?.signal)),
    stop: () => stops.forEach((stop) => stop()),
  }
}
