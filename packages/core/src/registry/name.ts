// One name. The host has one tool for it, and the page may have several owners that want it.
import { inDevelopment } from '../dev/mode.js'
import type { Host } from '../host/host.js'
import { createRegistration, isNameTaken, type Registration } from '../host/registration.js'
import { tick } from '../page/clock.js'
import { refuseOutright } from '../page/observers.js'
import type { PageTool } from '../page/tools.js'
import { addWait } from '../page/waits.js'
import type { ToolStatus } from '../types/store.js'
import type { Definition, Subject } from '../types/tool.js'
import { toError } from '../values/errors.js'
import { GONE, OTHER_SUBJECT, Refusal } from '../values/refusal.js'
import { createRetries, type Retries } from './retry.js'

export interface Owner extends PageTool {
  readonly host: Host | undefined
  /** The browser lists it from its attributes, so the registry only keeps the name for it. */
  readonly isDeclarative?: boolean
  /** Only the registry sets this. */
  claim?: Claim | undefined
  report(status: ToolStatus, error?: Error): void
}

export class Claim {
  /** Orders the owners of a name. A lazy tool's is backdated to when it started. */
  readonly since = tick()
  definition!: Definition
  host: Host | undefined
  /** The host has refused it, so the next owner gets its turn. */
  isRefused = false
  /** Outlasts `isRefused` during a retry, so that the state does not flicker. */
  refusal: Error | undefined

  constructor(
    readonly name: Name,
    readonly owner: Owner,
  ) {}

  isHolder(): boolean {
    return this.name.holder === this
  }
}

/** What the host has under the name, or has been asked to take. */
interface Registered {
  definition: Definition
  host: Host
  registration: Registration
  /** What an agent that reads the definition takes the tool to act on. */
  subject: Subject
  isAccepted?: boolean
  /** Agents' answers wait for a registration that is under way. */
  endWait?: (() => void) | undefined
}

/** Has the name of the error that browsers give for the same clash. */
export function nameTaken(name: string): Error {
  const message = `The tool name "${name}" is already taken by another tool. Rename one of them; this one registers once the name is free.`
  return Object.assign(new Error(message), { name: 'InvalidStateError' })
}

export class Name {
  /** Oldest first. */
  private readonly claims: Claim[] = []
  holder: Claim | undefined
  registered: Registered | undefined
  private retries: Retries<Claim> | undefined
  /** One error for all reports, since a new one would render each component that shows it. */
  private clash: Error | undefined

  constructor(
    private readonly document: Document,
    private readonly key: string,
    private readonly names: Map<string, Name>,
  ) {}

  claim(owner: Owner): void {
    const claim = owner.claim ?? new Claim(this, owner)
    if (!owner.claim) {
      const index = this.claims.findLastIndex(({ since }) => since <= claim.since) + 1
      this.claims.splice(index, 0, claim)
      owner.claim = claim
    }
    if (claim.definition !== owner.definition || claim.host !== owner.host) this.clearRefusal(claim)
    claim.definition = owner.definition!
    claim.host = owner.host
    this.reconcile([claim])
  }

  release(owner: Owner): void {
    const claim = owner.claim!
    owner.claim = undefined
    this.claims.splice(this.claims.indexOf(claim), 1)
    this.clearRefusal(claim)
    this.reconcile()
  }

  /** The newest tool shadows the older ones. A form never shadows, and is never shadowed. */
  private chooseHolder() {
    const { claims, holder } = this
    const firstForm = () => claims.find(({ owner, isRefused }) => owner.isForm && !isRefused)
    const lastTool = () => claims.findLast(({ owner, isRefused }) => !owner.isForm && !isRefused)
    return holder?.owner.isForm ? (firstForm() ?? lastTool()) : (lastTool() ?? firstForm())
  }

  /** Makes the host's tool that of the holder, and tells the owners whose status may differ. */
  private reconcile(changed: Claim[] = []) {
    const previous = this.holder
    this.holder = this.chooseHolder()
    this.syncHost()
    const isUnused = !this.claims.length && !this.registered
    if (isUnused && this.names.get(this.key) === this) this.names.delete(this.key)

    // Whether the others are shadowed or in error depends on the holder's kind.
    const others = previous?.owner.isForm === this.holder?.owner.isForm ? changed : this.claims
    for (const claim of new Set([previous, ...others, this.holder])) {
      // An earlier report may have run the app's code, and that may have stopped this owner.
      if (claim && claim.owner.claim === claim) this.report(claim)
    }
  }

  private syncHost() {
    const { holder, registered } = this
    const wanted = holder?.host && !holder.owner.isDeclarative ? holder : undefined
    if (registered) {
      const { definition, host, registration } = registered
      if (definition === wanted?.definition && host === wanted.host) {
        registered.subject = wanted.owner.subject
      } else if (registration.isRemovable() || (wanted && host !== wanted.host)) {
        this.registered = undefined
        registration.remove()
        registered.endWait?.()
      }
    }
    if (this.registered) {
      const isContested = !!holder && holder.owner.subject !== this.registered.subject
      this.registered.registration.setContested(isContested)
    } else if (wanted) this.register(wanted, wanted.host!)
  }

  private report({ owner, host, refusal, definition }: Claim) {
    const { holder, registered } = this
    if (!host) owner.report('idle')
    else if (refusal) owner.report('error', refusal)
    else if (owner === holder?.owner) {
      const isAccepted = registered?.definition === definition && registered.isAccepted
      owner.report(isAccepted ? 'registered' : 'pending')
    } else if (owner.isForm || holder?.owner.isForm) {
      owner.report('error', (this.clash ??= nameTaken(this.key)))
    } else owner.report('shadowed')
  }

  private clearRefusal(claim: Claim) {
    claim.isRefused = false
    claim.refusal = undefined
    this.retries?.delete(claim)
  }

  private register(claim: Claim, host: Host) {
    const { owner, definition } = claim
    const mayBeFree = this.retries?.mark()
    const registration = createRegistration(host, this.document, definition, {
      onCall: (args, signal, deadline) => {
        const isHolder = owner === this.holder?.owner
        if (isHolder && owner.subject === registered.subject) {
          return owner.callAsAgent(args, signal, deadline)
        }
        // The tool is still listed only because an earlier call has yet to be answered.
        return refuseOutright(this.key, args, new Refusal(isHolder ? OTHER_SUBJECT : GONE))
      },
      onAccepted: () => {
        if (this.registered !== registered) return
        registered.isAccepted = true
        const waiting = [...(this.retries?.waiting ?? [])]
        for (const each of waiting) this.clearRefusal(each)
        this.reconcile(waiting)
        registered.endWait?.()
        registered.endWait = undefined
      },
      onRefused: (reason) => {
        if (this.registered !== registered) return
        this.registered = undefined
        this.refuse(claim, toError(reason), mayBeFree?.() ?? true)
        registered.endWait?.()
      },
      onDelivered: () => this.reconcile(),
    })
    const endWait = addWait(`the registration of "${this.key}"`)
    const registered: Registered = {
      definition,
      host,
      registration,
      subject: owner.subject,
      endWait,
    }
    this.registered = registered
    registration.send()
  }

  /** `mayBeFree`: the name may have become free while the host's refusal was on its way. */
  private refuse(claim: Claim, refusal: Error, mayBeFree: boolean) {
    const isTaken = isNameTaken(refusal, this.document)
    if (this.document.defaultView) inDevelopment()?.addCure(refusal)
    claim.refusal = isTaken && claim.owner.isForm ? (this.clash ??= nameTaken(this.key)) : refusal
    claim.isRefused = !(isTaken && mayBeFree)
    if (isTaken) {
      this.retries ??= createRetries((waiting) => {
        for (const each of waiting) each.isRefused = false
        this.reconcile()
      })
      this.retries.add(claim, claim.host!)
    } else this.retries?.delete(claim)
    this.reconcile([claim])
  }
}
