// Who holds each name. The host has one tool for a name, and the page may have several owners.
import { inDevelopment } from '../dev/mode.js'
import { UNAVAILABLE } from '../call/pipeline.js'
import type { Definition } from '../tool/definition.js'
import { errorText, isError } from '../call/errors.js'
import {
  dropsAnswerOnRemoval,
  isNameTaken,
  registerTool,
  unwatchTools,
  watchTools,
  whenDelivered,
  type Host,
} from '../host/host.js'
import { errorResult } from '../call/results.js'
import type { CallTool, ToolStatus } from '../tool/types.js'

export interface Owner {
  call: CallTool
  report(status: ToolStatus, error?: Error): void
}

interface Claim {
  definition: Definition
  isRefused?: boolean | undefined
  /** Outlasts `isRefused` during a retry, so that the state does not flicker. */
  refusal?: Error | undefined
}

interface Registration {
  definition: Definition
  controller: AbortController
  isAccepted?: boolean
  /** Running calls whose answers the host would drop if the tool were removed. */
  fragileCalls: number
}

/** Claims the name for `owner`, redefines its claim in place, or without a definition gives it up. */
export type SetClaim = (owner: Owner, definition?: Definition) => void

const namesByHost = new WeakMap<Host, Map<string, SetClaim>>()

/** True while a tool of the SDK wants `name`, or is still registered under it. */
export function isClaimed(host: Host, name: string): boolean {
  return !!namesByHost.get(host)?.has(name)
}

export function claimsOn(host: Host, name: string): SetClaim {
  const names = namesByHost.get(host) ?? new Map<string, SetClaim>()
  const setClaim = names.get(name) ?? createName(host, () => names.delete(name))
  namesByHost.set(host, names.set(name, setClaim))
  return setClaim
}

function createName(host: Host, onUnused: () => void): SetClaim {
  /** Oldest first. */
  const claims = new Map<Owner, Claim>()
  let holder: Owner | undefined
  let current: Registration | undefined
  /** Another script has the name, so the host's changes are followed. */
  let isWatching = false
  /** The refusal of `current` may be out of date when it arrives: the name may be free by then. */
  let mayMissChange = false

  /** Makes the host's tool that of the newest owner, then tells each owner where it stands. */
  function settle() {
    holder = [...claims.keys()].findLast((owner) => !claims.get(owner)!.isRefused)
    const wanted = claims.get(holder!)

    if (isWatching !== [...claims.values()].some((claim) => isNameTaken(claim.refusal))) {
      isWatching = !isWatching
      mayMissChange = true
      if (isWatching) watchTools(host, retry)
      else unwatchTools(host, retry)
    }
    if (current?.definition !== wanted?.definition && !current?.fragileCalls) {
      const outdated = current
      current = undefined
      outdated?.controller.abort()
      if (wanted && !current) register(holder!, wanted)
    }
    if (!claims.size && !current) onUnused()

    claims.forEach(({ definition, refusal }, owner) => {
      if (refusal) owner.report('error', refusal)
      else if (owner !== holder) owner.report('shadowed')
      else
        owner.report(
          current?.definition === definition && current.isAccepted ? 'registered' : 'pending',
        )
    })
  }

  function register(owner: Owner, claim: Claim) {
    const registration: Registration = (current = {
      definition: claim.definition,
      controller: new AbortController(),
      fragileCalls: 0,
    })
    mayMissChange = !isWatching

    const execute: CallTool = async (args, context) => {
      const isFragile = dropsAnswerOnRemoval(context)
      if (owner !== holder) {
        // The answer of a call that still runs may come to wait behind this one.
        if (isFragile) whenDelivered(host)
        return errorResult(UNAVAILABLE)
      }
      if (!isFragile) return owner.call(args, context)

      registration.fragileCalls++
      const answer = await owner.call(args)
      whenDelivered(host).then(() => {
        registration.fragileCalls--
        settle()
      })
      return answer
    }

    const onAccepted = () => {
      if (current !== registration) return
      registration.isAccepted = true
      for (const other of claims.values()) {
        if (isNameTaken(other.refusal)) other.isRefused = other.refusal = undefined
      }
      settle()
    }

    const onRefused = (reason: unknown) => {
      if (current !== registration) return
      current = undefined
      claim.refusal = isError(reason) ? reason : new Error(errorText(reason))
      inDevelopment()?.addCure(claim.refusal)
      claim.isRefused = !(isNameTaken(claim.refusal) && mayMissChange)
      settle()
    }

    registerTool(
      host,
      claim.definition,
      execute,
      registration.controller.signal,
      onAccepted,
      onRefused,
    )
  }

  function retry() {
    mayMissChange = true
    for (const claim of claims.values()) if (isNameTaken(claim.refusal)) claim.isRefused = false
    settle()
  }

  return (owner, definition) => {
    if (!definition) claims.delete(owner)
    else if (definition !== claims.get(owner)?.definition) claims.set(owner, { definition })
    settle()
  }
}
