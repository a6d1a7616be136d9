// Who holds one name. The host has one tool for it, and the page may have several owners.
import { errorText, isError } from '../call/errors.js'
import { UNAVAILABLE } from '../call/outcome.js'
import { errorResult } from '../call/results.js'
import { inDevelopment } from '../dev/mode.js'
import type { Host } from '../host/host.js'
import { createRegistration, isNameTaken, type Registration } from '../host/registration.js'
import type { Definition } from '../tool/definition.js'
import type { CallTool, ToolStatus } from '../tool/types.js'
import { createRetries } from './retry.js'

export interface Owner {
  call: CallTool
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
  isAccepted?: boolean
}

export function createOwnership(host: Host, onUnused: () => void): SetClaim {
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
    }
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
    const registration = createRegistration(host, definition, {
      onCall: (args, signal) =>
        owner === holder?.owner ? owner.call(args, { signal }) : errorResult(UNAVAILABLE),
      onAccepted() {
        if (listed !== listing) return
        listing.isAccepted = true
        const waiting = [...retries.waiting]
        waiting.forEach(clearRefusal)
        reconcile(...waiting)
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
      },
      onDelivered: reconcile,
    })
    const listing: Listing = { definition, registration }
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
      claims.push(claim)
      claimOf.set(owner, claim)
    }
    claim.definition = definition
    reconcile(claim)
  }
}
