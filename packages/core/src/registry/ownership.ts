// Who holds one name. The host has one tool for it, and the page may have several owners.
import { errorText, isError } from '../call/errors.js'
import { addHold } from '../call/holds.js'
import { GONE, OTHER_SUBJECT, Refusal } from '../call/outcome.js'
import { refuseOutright } from '../call/report.js'
import { inDevelopment } from '../dev/mode.js'
import type { Host } from '../host/host.js'
import { createRegistration, isNameTaken, type Registration } from '../host/registration.js'
import type { Definition } from '../tool/definition.js'
import type { Subject } from '../tool/subject.js'
import type { ToolStatus } from '../tool/types.js'
import { createRetries } from './retry.js'

export interface Owner {
  subject: Subject
  /** Orders the owners of a name. That of a lazy entry claims it later than this. */
  offeredSince?: number | undefined
  callAsAgent(args: unknown, signal?: AbortSignal, deadline?: AbortSignal): Promise<unknown>
  report(status: ToolStatus, error?: Error): void
}

/** Claims the name for `owner`, redefines its claim in place, or without a definition gives it up. */
export type SetClaim = (owner: Owner, definition?: Definition) => void

interface Claim {
  owner: Owner
  definition: Definition
  isRefused?: boolean
  /** Outlasts `isRefused` during a retry, so that the state does not flicker. */
  refusal?: Error | undefined
}

/** What the host has under the name, or has been asked to take. */
interface Listing {
  definition: Definition
  registration: Registration
  /** What an agent that reads the definition takes the tool to act on. */
  subject: Subject
  isAccepted?: boolean
  /** Lets agents' answers go, which wait for a registration that is under way. */
  release(): void
}

export function createOwnership(host: Host, document: Document, onUnused: () => void): SetClaim {
  /** Oldest first. */
  const claims: Claim[] = []
  const claimOf = new Map<Owner, Claim>()
  let holder: Claim | undefined
  let listed: Listing | undefined

  const retries = createRetries<Claim>(host, () => {
    for (const claim of retries.waiting) claim.isRefused = false
    reconcile()
  })

  /** Makes the host's tool that of the newest owner, and tells those whose standing may differ. */
  function reconcile(...changed: Claim[]) {
    const previous = holder
    holder = claims.findLast((claim) => !claim.isRefused)

    if (listed && listed.definition !== holder?.definition && listed.registration.isRemovable()) {
      const outdated = listed
      listed = undefined
      outdated.registration.remove()
      outdated.release()
    }
    if (listed && listed.definition === holder?.definition) listed.subject = holder.owner.subject
    listed?.registration.setContested(!!holder && listed.subject !== holder.owner.subject)
    if (holder && !listed) list(holder)
    if (!claims.length && !listed) onUnused()

    for (const claim of new Set([previous, ...changed, holder])) {
      if (claim && claimOf.get(claim.owner) === claim)
        claim.owner.report(statusOf(claim), claim.refusal)
    }
  }

  function statusOf(claim: Claim): ToolStatus {
    if (claim.refusal) return 'error'
    if (claim !== holder) return 'shadowed'
    return listed?.definition === claim.definition && listed.isAccepted ? 'registered' : 'pending'
  }

  function clearRefusal(claim: Claim) {
    claim.isRefused = false
    claim.refusal = undefined
    retries.delete(claim)
  }

  function list(claim: Claim) {
    const { owner, definition } = claim
    const mayBeFree = retries.mark()
    const release = addHold(`the registration of "${definition.name}"`)
    const registration = createRegistration(host, document, definition, {
      onCall(args, signal, deadline) {
        const isHolder = owner === holder?.owner
        if (isHolder && owner.subject === listing.subject)
          return owner.callAsAgent(args, signal, deadline)
        // The tool is still listed only because an earlier call has yet to be answered.
        return refuseOutright(definition.name, args, new Refusal(isHolder ? OTHER_SUBJECT : GONE))
      },
      onAccepted() {
        if (listed !== listing) return
        listing.isAccepted = true
        const waiting = [...retries.waiting]
        waiting.forEach(clearRefusal)
        reconcile(...waiting)
        release()
      },
      onRefused(reason) {
        if (listed !== listing) return
        listed = undefined
        const refusal = isError(reason) ? reason : new Error(errorText(reason))
        inDevelopment()?.addCure(refusal)
        claim.refusal = refusal
        claim.isRefused = !(isNameTaken(refusal) && mayBeFree())
        if (isNameTaken(refusal)) retries.add(claim)
        else retries.delete(claim)
        reconcile(claim)
        release()
      },
      onDelivered: reconcile,
    })
    const listing: Listing = { definition, registration, subject: owner.subject, release }
    listed = listing
    registration.send()
  }

  return (owner, definition) => {
    let claim = claimOf.get(owner)
    if (claim && claim.definition !== definition) clearRefusal(claim)

    if (!definition) {
      if (claim) claims.splice(claims.indexOf(claim), 1)
      claimOf.delete(owner)
      return reconcile()
    }
    if (!claim) {
      claim = { owner, definition }
      const since = owner.offeredSince ?? Infinity
      const place = claims.findLastIndex((other) => (other.owner.offeredSince ?? 0) <= since) + 1
      claims.splice(place, 0, claim)
      claimOf.set(owner, claim)
    }
    claim.definition = definition
    reconcile(claim)
  }
}
