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
import { GONE, otherSubject, Refusal } from '../values/refusal.js'
import { createRetries, type Retries } from './retry.js'

export interface Owner extends PageTool {
  /** The browser lists it from its attributes, so the registry only keeps the name for it. */
  isDeclarative?(): boolean
  /** Only a form has this: the error of whichever owner loses a clash with it. */
  nameTaken?(): Error
  report(status: ToolStatus, error?: Error): void
}

export interface Name {
  /** Claims the name for `owner`, redefines its claim in place, or without a definition gives it up. */
  setClaim(owner: Owner, definition?: Definition): void
  holder(): Owner | undefined
  /** The host has a tool of the SDK under the name, or has been asked to take one. */
  isRegistered(): boolean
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
  definition: Definition
  /** What an agent that reads the definition takes the tool to act on. */
  subject: Subject
  /** Agents' answers wait for a registration that is under way. It is missing once the host accepts. */
  endWait: (() => void) | undefined
}

/** An owner wants one name at a time. */
const claimOf = new WeakMap<Owner, Claim>()

export function createName(document: Document, host: Host | undefined, onUnused: () => void): Name {
  /** Oldest first. */
  const claims: Claim[] = []
  let holder: Claim | undefined
  let registered: Registered | undefined
  let retries: Retries<Claim> | undefined

  /** The newest tool shadows the older ones. A form never shadows, and is never shadowed. */
  function chooseHolder() {
    const lastTool = claims.findLast(({ owner, isRefused }) => !owner.isForm && !isRefused)
    if (lastTool && !holder?.owner.isForm) return lastTool
    return claims.find(({ owner, isRefused }) => owner.isForm && !isRefused) ?? lastTool
  }

  /** Makes the host's tool that of the holder, and tells the owners whose status may differ. */
  function reconcile(changed: Claim[] = []) {
    const previous = holder
    holder = chooseHolder()
    const wanted = holder?.owner.isDeclarative?.() ? undefined : holder

    if (registered && registered.definition !== wanted?.definition && registered.isRemovable()) {
      const outdated = registered
      registered = undefined
      outdated.remove()
      outdated.endWait?.()
    }
    if (registered && registered.definition === wanted?.definition) {
      registered.subject = wanted.owner.subject
    }
    registered?.setContested(!!holder && registered.subject !== holder.owner.subject)
    if (host && wanted && !registered) register(host, wanted)
    if (!claims.length && !registered) onUnused()

    // Each tool behind a form was in error, and may now be only shadowed.
    const others = previous?.owner.isForm ? claims : changed
    for (const claim of new Set([previous, ...others, holder])) {
      // An earlier report may have run the app's code, and that may have stopped this owner.
      if (claim && claimOf.get(claim.owner) === claim) report(claim)
    }
  }

  function report(claim: Claim) {
    const { owner, refusal, definition } = claim
    const clash = claim === holder ? undefined : (owner.nameTaken ?? holder?.owner.nameTaken)?.()
    const error = refusal ?? clash
    const isAccepted = registered?.definition === definition && !registered.endWait
    if (!host) owner.report('idle')
    else if (error) owner.report('error', error)
    else owner.report(claim !== holder ? 'shadowed' : isAccepted ? 'registered' : 'pending')
  }

  function clearRefusal(claim: Claim) {
    claim.isRefused = false
    claim.refusal = undefined
    retries?.delete(claim)
  }

  function retry() {
    for (const claim of retries!.waiting) claim.isRefused = false
    reconcile()
  }

  function register(host: Host, claim: Claim) {
    const { owner, definition } = claim
    const mayBeFree = retries?.mark()
    const registration = createRegistration(host, document, definition, {
      onCall(args, signal, deadline) {
        const isHolder = owner === holder?.owner
        if (isHolder && owner.subject === own.subject) {
          return owner.callAsAgent(args, signal, deadline)
        }
        // The tool is still listed only because an earlier call has yet to be answered.
        return refuseOutright(
          definition.name,
          args,
          new Refusal(isHolder ? otherSubject(owner) : GONE),
        )
      },
      onAccepted() {
        if (registered !== own) return
        const { endWait } = own
        own.endWait = undefined
        const waiting = [...(retries?.waiting ?? [])]
        waiting.forEach(clearRefusal)
        reconcile(waiting)
        endWait?.()
      },
      onRefused(reason) {
        if (registered !== own) return
        registered = undefined
        const refusal = toError(reason)
        const isTaken = isNameTaken(refusal, document)
        inDevelopment()?.addCure(refusal, isTaken)
        claim.refusal = (isTaken && owner.nameTaken?.()) || refusal
        claim.isRefused = !isTaken || mayBeFree?.() === false
        if (isTaken) (retries ??= createRetries(host, retry)).add(claim)
        else retries?.delete(claim)
        reconcile([claim])
        own.endWait?.()
      },
      onDelivered: reconcile,
    })
    const endWait = addWait(`the registration of "${definition.name}"`)
    const own: Registered = { ...registration, definition, subject: owner.subject, endWait }
    registered = own
    own.send()
  }

  return {
    holder: () => holder?.owner,
    isRegistered: () => !!registered,
    setClaim(owner, definition) {
      let claim = claimOf.get(owner)
      if (claim && claim.definition !== definition) clearRefusal(claim)
      if (!definition) {
        if (claim) claims.splice(claims.indexOf(claim), 1)
        claimOf.delete(owner)
        return reconcile()
      }
      if (!claim) {
        const since = tick()
        claim = { owner, definition, since }
        claimOf.set(owner, claim)
        claims.splice(claims.findLastIndex((other) => other.since <= since) + 1, 0, claim)
      }
      claim.definition = definition
      reconcile([claim])
    },
  }
}
