// Lists a form as an ordinary tool.
import type { Host } from '../../host/host.js'
import { isNameTaken } from '../../host/registration.js'
import { createOwnership, type Owner, type SetClaim } from '../../registry/ownership.js'
import { nameTaken } from '../names.js'
import type { Offer } from '../offer.js'

/**
 * Kept apart from the names of other tools, where a newer owner would shadow a form. The host then
 * refuses whichever of the two comes later.
 */
const namesByHost = new WeakMap<Host, Map<string, SetClaim>>()

export function offerScripted(tool: Owner, host: Host, document: Document, name: string): Offer {
  const names = namesByHost.get(host) ?? new Map<string, SetClaim>()
  namesByHost.set(host, names)
  const clash = nameTaken(name)
  let setClaim: SetClaim | undefined

  const owner: Owner = {
    get subject() {
      return tool.subject
    },
    callAsAgent: tool.callAsAgent,
    report: (status, error) => tool.report(status, error && isNameTaken(error) ? clash : error),
  }

  return {
    update(definition) {
      setClaim ??= names.get(name) ?? createOwnership(host, document, () => names.delete(name))
      names.set(name, setClaim)
      setClaim(owner, definition)
    },
    withdraw: () => setClaim?.(owner),
  }
}
