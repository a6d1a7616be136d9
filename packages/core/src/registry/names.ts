// The names that the SDK's tools want on each host.
import type { Host } from '../host/host.js'
import { createOwnership, type SetClaim } from './ownership.js'

const namesByHost = new WeakMap<Host, Map<string, SetClaim>>()

/** True while a tool of the SDK wants `name`, or is still registered under it. */
export function isClaimed(host: Host, name: string): boolean {
  return !!namesByHost.get(host)?.has(name)
}

export function claimsOn(host: Host, document: Document, name: string): SetClaim {
  const names = namesByHost.get(host) ?? new Map<string, SetClaim>()
  const setClaim = names.get(name) ?? createOwnership(host, document, () => names.delete(name))
  names.set(name, setClaim)
  namesByHost.set(host, names)
  return setClaim
}
