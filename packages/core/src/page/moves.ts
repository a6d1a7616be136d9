// Notes when the page moves on with no agent's call behind it, as when the person opens the next
// record. An agent that has not looked since may still mean the earlier one. See call/fresh-look.ts.
import { findHost } from '../host/host.js'
import type { Subject } from '../types/tool.js'
import { arrivalAnswer } from './arrival.js'
import { openCalls, type PageCall } from './calls.js'
import { tick } from './clock.js'

/** An agent in a test fires this at the document to count as having looked. */
const LOOK_EVENT = 'webmcp-look'

/** Times are those of ./clock.ts. */
interface Moves {
  /** Another host has other agents, to which the page is new. */
  readonly host: unknown
  address: string
  entry: unknown
  /** `'starting'` until anyone has used the page, and `'redirected'` for the render of a redirect then. */
  stage: 'starting' | 'redirected' | 'started'
  lookedAt: number
  /** When an agent was last told the address alone. */
  addressToldAt: number
  addressMovedAt: number
  /** When the address last changed, by a move or during an agent's call. */
  addressChangedAt: number
  /** Set if a full load from the same site led here, before which nothing is known of any `actsOn`. */
  loadedAt: number
  /** By name, since an app may mount a tool afresh for each record. */
  readonly records: Map<string, { actsOn: unknown; movedAt: number }>
  /** When each form with no `actsOn` was found to hold other values. See forms/reuse.ts. */
  readonly refilledAt: Map<string, number>
  /** When each name changed its record during a call whose answer the agent has not read. */
  readonly untold: Map<string, number>
}

interface Navigation {
  currentEntry: { key: string } | null
  activation: { from: { url: string | null } | null } | null
}

let moves: Moves | undefined
const overtaken = new WeakSet<PageCall>()
const lookListeners = new Set<() => void>()

const navigationApi = () => (globalThis as { navigation?: Navigation }).navigation

/** Stays the same when the address is replaced, as by a redirect. */
const historyEntry = () => navigationApi()?.currentEntry?.key ?? globalThis.history?.length

const hasValue = (actsOn: unknown) => actsOn != null

/** The record of a tool that has left must not stay in memory for this. */
const weakly = (value: unknown) => (Object(value) === value ? new WeakRef(value as object) : value)
const unwrap = (value: unknown): unknown => (value instanceof WeakRef ? value.deref() : value)

/**
 * Call this as an answer shows the page. The agent may act on that, and never read the answers of the
 * calls that are still open: Chromium 150 does not tell the page that one was cancelled.
 */
export function overtakeOpenCalls(): void {
  noteAddress()
  for (const call of openCalls()) if (call.state !== 'queued') overtaken.add(call)
}

/** What happens on the page during such a call cannot be taken as known to the agent. */
export const isOvertaken = (call: PageCall): boolean => overtaken.has(call)

function isAgentAtWork() {
  for (const call of openCalls()) {
    const { source, state, isAwaitingPerson } = call
    if (source !== 'agent' || state === 'queued' || isAwaitingPerson) continue
    if (!isOvertaken(call)) return true
  }
  return false
}

function noteLoad() {
  if (moves) moves.loadedAt = tick()
}

function onPageShow({ persisted }: PageTransitionEvent) {
  if (persisted) noteLoad()
}

function endStart() {
  noteAddress()
  if (moves) moves.stage = 'started'
}

/** The first tool on offer starts the watch: until then an agent can know nothing of the page. */
function watchMoves(): Moves {
  const host = findHost(document)
  if (moves && moves.host === host) return moves
  const address = document.URL
  const times = {
    lookedAt: 0,
    addressToldAt: 0,
    addressMovedAt: 0,
    addressChangedAt: 0,
    loadedAt: 0,
  }
  moves = {
    host,
    address,
    entry: historyEntry(),
    stage: 'starting',
    records: new Map(),
    refilledAt: new Map(),
    untold: new Map(),
    ...times,
  }

  // It is set only for an entry of the same origin, and is this address again after a reload.
  const from = navigationApi()?.activation?.from?.url
  if (from?.startsWith(origin) && from !== address) noteLoad()
  document.addEventListener(LOOK_EVENT, noteLook)
  document.defaultView?.addEventListener('pageshow', onPageShow)
  for (const type of ['click', 'keydown']) {
    document.addEventListener(type, endStart, { capture: true, once: true })
  }
  return moves
}

/** What is described from now on is a new page to any agent, as it is to the next test. */
export function forgetMoves(): void {
  moves = undefined
}

/** No event tells of `pushState` everywhere. So call this before a call opens, ends or changes state. */
export function noteAddress(): void {
  if (!moves || !globalThis.document || moves.address === document.URL) return
  const now = moves
  const isRedirect = now.stage !== 'started' && now.entry === historyEntry()
  now.address = document.URL
  now.entry = historyEntry()
  if (isRedirect) {
    now.stage = 'redirected'
    queueMicrotask(() => now.stage === 'redirected' && (now.stage = 'starting'))
  } else {
    now.stage = 'started'
    now.addressChangedAt = tick()
    if (!isAgentAtWork()) now.addressMovedAt = now.addressChangedAt
  }
}

/**
 * Call this with the subject of each tool that holds its name, whenever it may have changed. That
 * includes one that the host has yet to accept, since a call to it can arrive before the host's word.
 */
export function noteSubject({ name, actsOn }: Subject, isCallable: boolean): void {
  if (!moves && !isCallable) return
  const { records } = watchMoves()
  noteAddress()
  // A record that is still loading has no value, and the next one is compared with the last.
  if (!hasValue(actsOn)) return
  const last = records.get(name)
  if (!last) records.set(name, { actsOn: weakly(actsOn), movedAt: 0 })
  else if (!Object.is(unwrap(last.actsOn), actsOn)) {
    last.actsOn = weakly(actsOn)
    noteOtherRecord(name)
  }
}

/** The same for a tool that is held back, since an agent's own call may bring it back. */
export function noteHiddenChange(before: Subject, now: Subject): void {
  const isOther = hasValue(before.actsOn) && !Object.is(before.actsOn, now.actsOn)
  if (isOther) noteOtherRecord(now.name)
}

function noteOtherRecord(name: string) {
  const record = moves?.records.get(name)
  if (!record || moves!.stage === 'redirected') return
  // A router may render the person's move long after it has changed the address.
  const { addressMovedAt, addressChangedAt, lookedAt } = moves!
  const followsMove = addressMovedAt >= addressChangedAt && addressMovedAt > lookedAt
  if (isAgentAtWork() && !followsMove) moves!.untold.set(name, tick())
  else record.movedAt = tick()
}

/** The page has put other values in the form of this name than an agent knows of. */
export function noteOtherValues(name: string): void {
  moves?.refilledAt.set(name, tick())
}

export function onLook(listener: () => void): void {
  lookListeners.add(listener)
}

/** An agent has been told what the page shows now. */
export function noteLook(): void {
  endStart()
  if (moves) moves.lookedAt = tick()
  moves?.untold.clear()
  for (const listener of lookListeners) listener()
}

/** An agent has been told that the page is at `href`, which it may have left since. */
export function noteAddressTold(href: string): void {
  overtakeOpenCalls()
  if (moves && href === document.URL) moves.addressToldAt = tick()
}

/** The agent has got the answer of a call that arrived at `arrival`, and so knows what that led to. */
export function noteAnswer(arrival: number): void {
  for (const [name, time] of moves?.untold ?? []) if (time > arrival) moves!.untold.delete(name)
}

/** The agent may never read the answer of a call that arrived at `arrival`, nor learn of a new address. */
export function noteUnreadAnswer(arrival: number): void {
  noteAddress()
  if (moves && moves.addressChangedAt > arrival) moves.addressMovedAt = moves.addressChangedAt
}

/** Such as the 7 of `/orders/7`. A constant that suits every page is not. */
function isInAddress(actsOn: unknown) {
  if (typeof actsOn !== 'string' && typeof actsOn !== 'number') return false
  return document.URL.split(/[/?#&=]/).includes(encodeURIComponent(actsOn))
}

/** A tool with no `actsOn` moves with the address. One whose record is in the address moves with a load. */
function lastMoveOfAddress({ actsOn }: Subject, { addressMovedAt, loadedAt }: Moves) {
  if (!hasValue(actsOn)) return Math.max(addressMovedAt, loadedAt)
  return isInAddress(actsOn) ? loadedAt : 0
}

function lastMoveOfRecord({ name, actsOn }: Subject, { records, refilledAt }: Moves) {
  return (hasValue(actsOn) ? records.get(name)?.movedAt : refilledAt.get(name)) ?? 0
}

/**
 * Call this as an agent's call arrives. The returned function tells whether the page has moved under
 * the tool since the last look before that. A later look cannot have informed this call.
 */
export function markLastLook(tool: { readonly subject: Subject }): () => boolean {
  const now = watchMoves()
  endStart()
  // An agent's own call led to this page, and was answered by it.
  if (arrivalAnswer()) now.loadedAt = 0
  const { lookedAt, addressToldAt } = now
  // The person may have made that move, and no answer can have told of it yet.
  const isUntold = now.untold.has(tool.subject.name) && hasValue(tool.subject.actsOn)
  return () => {
    noteAddress()
    return (
      isUntold ||
      lastMoveOfRecord(tool.subject, now) > lookedAt ||
      lastMoveOfAddress(tool.subject, now) > Math.max(lookedAt, addressToldAt)
    )
  }
}

/**
 * The returned function tells whether the tool has come to act on something else, whoever caused it:
 * it has another subject, or it has no `actsOn` and the page has another address.
 */
export function markPlace(tool: { readonly subject: Subject }): () => boolean {
  const { subject } = tool
  const address = globalThis.document?.URL
  const hasOtherAddress = () => globalThis.document?.URL !== address
  return () => tool.subject !== subject || (!hasValue(subject.actsOn) && hasOtherAddress())
}
