// Who holds each name: one registry for tools and forms, with or without a host.
import { Name, type Owner } from './name.js'

const namesByDocument = new WeakMap<Document, Map<string, Name>>()

/** Claims the name in the owner's definition, or tells the registry that the owner has changed. */
export function claimName(owner: Owner, document: Document): void {
  const key = owner.definition!.name
  const names = namesByDocument.get(document) ?? new Map<string, Name>()
  namesByDocument.set(document, names)
  if (owner.claim && owner.claim.name !== names.get(key)) releaseName(owner)

  const name = names.get(key) ?? new Name(document, key, names)
  names.set(key, name)
  name.claim(owner)
}

export function releaseName(owner: Owner): void {
  owner.claim?.name.release(owner)
}

export function holderOf(document: Document, name: string): Owner | undefined {
  return namesByDocument.get(document)?.get(name)?.holder?.owner
}

/** The host has a tool of the SDK under this name, or has been asked to take one. */
export function hasRegistration(document: Document, name: string): boolean {
  return !!namesByDocument.get(document)?.get(name)?.registered
}
