// The calls that have not been answered, and how a feature takes part in them.
import type { CallSource, CallState, EndedCall, Middleware } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'
import { keep } from './keep.js'

/** A call as features see it. Its fields change as it goes on. */
export interface PageCall {
  readonly name: string
  readonly source: CallSource
  readonly args: unknown
  readonly options: AnyToolOptions
  readonly state: CallState
  /** Its action has started, so it can no longer be said that the tool did not run. */
  readonly hasStarted: boolean
  /** Its action has not started, but the page may have acted by itself, as with an autosave. */
  readonly mayHaveRun: boolean
  /** The person's own act starts its action, as with a form that waits for them. */
  readonly isStartedByPerson: boolean
  /** The one that middleware and `execute` get. */
  readonly signal: AbortSignal
  /** The chain that it runs through. It is empty until the call gets there. */
  readonly middleware: readonly Middleware[]
  readonly isAwaitingPerson: boolean
  /** Until the returned function is called, what happens on the page is not this call's doing. */
  awaitPerson(): () => void
  /** `guard` runs just before the action, and throws to refuse it. Returns what removes it. */
  addGuard(guard: () => void): () => void
  /** Ends the call with this failure, whatever its current step goes on to do. */
  interrupt(reason: unknown): void
  /** The answer no longer waits for the page, which is about to leave. */
  hurry(): void
  /** Keeps this call's answer back until the returned function is called, for ten seconds at most. */
  holdAnswer(label: string): () => void
  /** Adds a sentence to the answer, in either result format. */
  addNote(text: string): void
}

export type Outcome = Pick<EndedCall, 'outcome' | 'ran' | 'error' | 'answer'>

/** A feature's part in one call, in the order in which these run. */
export interface CallHooks {
  /** Runs just before `execute`, in the same tick. It runs again if middleware retries. */
  onStart?(): void
  /**
   * Runs once the page has settled, and may add notes or give another outcome. The answer waits
   * for it with no time limit, unless `signal` aborts: the caller has given up, or the host has.
   */
  beforeAnswer?(outcome: Outcome, signal: AbortSignal): Promise<Outcome | void> | Outcome | void
  /**
   * Runs as the answer goes out, however the call ended. `isRead` is false if the agent may never read
   * it: the call was given up, or a later call's answer has shown the page first.
   */
  onAnswered?(isRead: boolean): void
}

type Listener = (call: PageCall) => CallHooks | void

const calls = new Set<PageCall>()
const bySignal = new WeakMap<AbortSignal, PageCall>()
const listeners = new Set<Listener>()

/** Oldest first, from any source. */
export function openCalls(): ReadonlySet<PageCall> {
  return calls
}

/** Returns the function to call once it is answered. */
export function addOpenCall(call: PageCall): () => void {
  bySignal.set(call.signal, call)
  return keep(calls, call)
}

/** For middleware, which knows its call only by the signal. */
export function callWith(signal: AbortSignal): PageCall | undefined {
  return bySignal.get(signal)
}

/** Tells `listener` of each agent's call as it arrives. Returns the function that stops. */
export function onAgentCall(listener: Listener): () => void {
  return keep(listeners, listener)
}

export function hooksFor(call: PageCall): CallHooks[] {
  if (call.source !== 'agent') return []
  return [...listeners].flatMap((listener) => listener(call) ?? [])
}
