// Who holds each name: one registry for all tools, which also serves the client where there is no host.
import { findHost, type Host } from '../host/host.js'
import { Name } from './name.js'

const registries = new WeakMap<Host | Document, Map<string, Name>>()

/** Makes the name if nobody wants it yet. */
export function nameIn(document: Document, host: Host | undefined, key: string): Name {
  const names = registries.get(host ?? document) ?? new Map<string, Name>()
  const name = names.get(key) ?? new Name(document, host, () => names.delete(key))
  registries.set(host ?? document, names.set(key, name))
  return name
}

export function findName(document: Document, key: string): Name | undefined {
  return registries.get(findHost(document) ?? document)?.get(key)
}
