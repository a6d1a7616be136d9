// The tools of lazy entries that have started, and have yet to load the rest of the SDK.
import { keep } from './keep.js'

/** Each loads the rest if its tool could be called, and resolves once the tool has started or failed. */
const checks = new Set<() => unknown>()
const chunks = new Map<object, unknown>()
let isClientPresent = false

/** Returns the function to call once the tool has loaded or stopped. */
export function addLazyTool(check: () => unknown): () => void {
  return keep(checks, check)
}

export function hasLazyTools(): boolean {
  return checks.size > 0
}

export function checkLazyTools(): Promise<unknown> {
  return Promise.all([...checks].map((check) => check()))
}

/** A client can call tools without a host, so from now on a lazy tool loads as it starts. */
export function addClient(): void {
  isClientPresent = true
}

export function hasClient(): boolean {
  return isClientPresent
}

/** What each loader of a lazy entry has given. A tool that is made after that needs no stand-in. */
export function loadedChunks(): Map<object, unknown> {
  return chunks
}
