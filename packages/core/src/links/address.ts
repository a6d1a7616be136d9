// How addresses are told and compared.
import { maskAddress } from '../dom/address.js'

/** The path, query and hash of an address of this origin, without credentials. */
export function addressOf(href: string): string {
  const { pathname, search, hash } = new URL(href)
  return maskAddress(pathname + search + hash)
}

/** A router that keeps its routes in the hash has the path and the query there. */
function partsOf(href: string) {
  const url = new URL(href)
  const [route = '', query] = /^#!?\//.test(url.hash) ? url.hash.split('?') : []
  const path = url.pathname.replace(/\/$/, '') + route.replace(/(^#!?)?\/$/, '')
  return { path, query: [...url.searchParams, ...new URLSearchParams(query)] }
}

/** The page at `actual` is the one that `wanted` asks for. It may have added to the query. */
export function isAt(actual: string, wanted: string): boolean {
  const [here, there] = [partsOf(actual), partsOf(wanted)]
  const isHere = ([name, value]: [string, string]) =>
    here.query.some((each) => each[0] === name && each[1] === value)
  return here.path === there.path && there.query.every(isHere)
}
