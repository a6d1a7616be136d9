// One name. The host has one tool for it, and the page may have several owners that want it.
import { inDevelopment } from '../dev/mode.js'
import type { Host } from '../host/host.js'
import { isNameTaken, Registration, type RegistrationListener } from '../host/registration.js'
import { callWatcherFor } from '../page/call-watcher.js'
import { tick } from '../page/clock.js'
import { refuseOutright } from '../page/observers.js'
import type { PageTool } from '../page/tools.js'
import { addWait } from '../page/waits.js'
import type { ToolStatus } from '../types/store.js'
import type { Definition, Subject } from '../types/tool.js'
import { toError } from '../values/errors.js'
import { GONE, otherSubject, Refusal } from '../values/refusal.js'
import { answerForHost, definitionForHost } from './for-host.js'
import { createRetries, type Retries } from './retry.js'

export interface Owner extends PageTool {
  /** An owner that has this shares its name with no other. Whichever loses the clash gets the error. */
  clashError?(): Error
  report(status: ToolStatus, error?: Error): void
}

interface Claim {
  owner: Owner
  definition: Definition
  /** Orders the owners. A lazy tool's is backdated to when it started. */
  since: number
  isRefused?: boolean
  /** Outlasts `isRefused` during a retry, so that the state does not flicker. */
  refusal?: Error | undefined
}

/** What the host has under the name, or has been asked to take. */
interface Registered extends Registration {
  claim: Claim
  definition: Definition
  /** What an agent that reads the definition takes the tool to act on. */
  subject: Subject
  /** Agents' answers wait for a registration that is under way. It is missing once the host accepts. */
  endWait: (() => void) | undefined
}

const isExclusive = (owner: Owner | undefined) => !!owner?.clashError

/** An owner wants one name at a time. */
const claimOf = new WeakMap<Owner, Claim>()

export class Name implements RegistrationListener<Registered> {
  /** Oldest first. */
  #claims: Claim[] = []
  #holder: Claim | undefined
  #registered: Registered | undefined
  #retries: Retries<Claim> | undefined
  /** Whether the name may have been freed since the last registration was sent. */
  #mayBeFree: (() => boolean) | undefined
  readonly #document: Document
  readonly #host: Host | undefined
  readonly #onUnused: () => void

  constructor(document: Document, host: Host | undefined, onUnused: () => void) {
    this.#document = document
    this.#host = host
    this.#onUnused = onUnused
  }

  holder(): Owner | undefined {
    return this.#holder?.owner
  }

  /** The host has a tool of the SDK under the name, or has been asked to take one. */
  isRegistered(): boolean {
    return !!this.#registered
  }

  /** Claims the name for `owner`, redefines its claim in place, or without a definition gives it up. */
  setClaim(owner: Owner, definition?: Definition): void {
    const claims = this.#claims
    let claim = claimOf.get(owner)
    if (claim && claim.definition !== definition) this.#clearRefusal(claim)
    if (!definition) {
      if (claim) claims.splice(claims.indexOf(claim), 1)
      claimOf.delete(owner)
      return this.reconcile()
    }
    if (!claim) {
      const since = tick()
      claim = { owner, definition, since }
      claimOf.set(owner, claim)
      claims.splice(claims.findLastIndex((other) => other.since <= since) + 1, 0, claim)
    }
    claim.definition = definition
    this.reconcile([claim])
  }

  /** Makes the host's tool that of the holder, and tells the owners whose status may differ. */
  reconcile(changed: Claim[] = []): void {
    const previous = this.#holder
    const holder = (this.#holder = this.#chooseHolder())
    const registered = this.#registered

    if (holder && registered?.definition === holder.definition) {
      registered.subject = holder.owner.subject
    } else if (registered?.isRemovable()) {
      this.#registered = undefined
      registered.remove(this.#document)
      registered.endWait?.()
    }
    this.#registered?.setContested(!!holder && this.#registered.subject !== holder.owner.subject)
    if (this.#host && holder && !this.#registered) this.#register(holder)
    if (!this.#claims.length && !this.#registered) this.#onUnused()

    // Each tool behind an exclusive owner was in error, and may now be only shadowed.
    const others = isExclusive(previous?.owner) ? this.#claims : changed
    for (const claim of new Set([previous, ...others, this.#holder])) {
      // An earlier report may have run the app's code, and that may have stopped this owner.
      if (claim && claimOf.get(claim.owner) === claim) this.#report(claim)
    }
  }

  onCall(
    { claim: { owner }, definition, subject }: Registered,
    args: unknown,
    signal: AbortSignal | undefined,
    deadline?: AbortSignal,
  ): Promise<unknown> | object {
    const isHolder = owner === this.holder()
    if (isHolder && owner.subject === subject) {
      return owner.callAsAgent(args, signal, deadline).then(answerForHost)
    }
    // The tool is still listed only because an earlier call has yet to be answered.
    const refusal = new Refusal(isHolder ? otherSubject(owner) : GONE)
    const answer = refuseOutright(definition.name, args, refusal)
    // To wait for the page would keep the tool listed for longer still.
    const text = callWatcherFor(owner.options)?.note
    if (text) answer.content.push({ type: 'text', text })
    return answer
  }

  onAccepted(registered: Registered): void {
    if (registered !== this.#registered) return
    const { endWait } = registered
    registered.endWait = undefined
    const waiting = [...(this.#retries?.waiting ?? [])]
    for (const claim of waiting) this.#clearRefusal(claim)
    this.reconcile(waiting)
    endWait?.()
  }

  onRefused(registered: Registered, reason: unknown): void {
    if (registered !== this.#registered) return
    this.#registered = undefined
    const { claim } = registered
    const refusal = toError(reason)
    const isTaken = isNameTaken(refusal, this.#document)
    inDevelopment((advice) => advice.addCure(refusal, isTaken))
    claim.refusal = (isTaken && claim.owner.clashError?.()) || refusal
    claim.isRefused = !isTaken || this.#mayBeFree?.() === false
    if (isTaken) (this.#retries ??= createRetries(this.#host!, () => this.#retry())).add(claim)
    else this.#retries?.delete(claim)
    this.reconcile([claim])
    registered.endWait?.()
  }

  /** The newest tool shadows the older ones. An exclusive owner never shadows, and is never shadowed. */
  #chooseHolder() {
    const lastTool = this.#claims.findLast(
      ({ owner, isRefused }) => !isExclusive(owner) && !isRefused,
    )
    if (lastTool && !isExclusive(this.holder())) return lastTool
    return this.#claims.find(({ owner, isRefused }) => isExclusive(owner) && !isRefused) ?? lastTool
  }

  #report(claim: Claim) {
    const { owner, refusal, definition } = claim
    const isHolder = claim === this.#holder
    const clash = isHolder
      ? undefined
      : (isExclusive(owner) ? owner : this.holder())?.clashError?.()
    const error = refusal ?? clash
    const isAccepted = this.#registered?.definition === definition && !this.#registered.endWait
    if (!this.#host) owner.report('idle')
    else if (error) owner.report('error', error)
    else owner.report(!isHolder ? 'shadowed' : isAccepted ? 'registered' : 'pending')
  }

  #clearRefusal(claim: Claim) {
    claim.isRefused = false
    claim.refusal = undefined
    this.#retries?.delete(claim)
  }

  #retry() {
    for (const claim of this.#retries!.waiting) claim.isRefused = false
    this.reconcile()
  }

  #register(claim: Claim) {
    const { definition } = claim
    const { subject } = claim.owner
    const endWait = addWait(`the registration of "${definition.name}"`)
    this.#mayBeFree = this.#retries?.mark()
    this.#registered = Object.assign(new Registration(), { claim, definition, subject, endWait })
    this.#registered.send(this.#host!, definitionForHost(definition, claim.owner.options), this)
  }
}
