import type { EndedCall, WebMCPToolResponse } from '../types/call.js'
import { notify } from '../values/notify.js'
import { keepCallback } from './keep.js'

type Observer = (ended: EndedCall) => unknown

const observers = new Set<[Observer]>()

/**
 * Tells `observer` of every call as it is answered, refusals included. Returns the function that stops.
 * @example observeCalls(({ name, outcome }) => console.log(name, outcome))
 */
export function observeCalls(observer: Observer): () => void {
  return keepCallback(observers, observer)
}

export function tellObservers(ended: EndedCall): void {
  for (const [observer] of observers) void notify(observer, ended)
}

/** Answers a call that ends before it reaches a tool. By default it is an agent's, and refused. */
export function refuseOutright(
  name: string,
  args: unknown,
  error: Error,
  details?: Partial<EndedCall>,
): WebMCPToolResponse {
  const answer = { content: [{ type: 'text', text: error.message }], isError: true }
  tellObservers({
    name,
    args,
    error,
    answer,
    ran: false,
    duration: 0,
    source: 'agent',
    outcome: 'refused',
    ...details,
  })
  return answer
}
