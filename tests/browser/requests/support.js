import { onTestFinished, vi } from 'vitest'

/** Taken before any test wraps `fetch`, so that no watch sees these helpers' own requests. */
export const unwatchedFetch = fetch.bind(globalThis)
const ask = async (path, key) => (await unwatchedFetch(`/reply/${path}?key=${key}`)).json()

/** An address whose reply stops before its `'headers'` or in its `'body'`, until it is released. */
export function heldReply(path, hold, query = '') {
  const key = crypto.randomUUID()
  const free = () => unwatchedFetch(`/reply/release?key=${key}`)
  const arrived = (count = 1) =>
    vi.waitUntil(async () => (await ask('held', key)) >= count, { timeout: 5000, interval: 10 })
  onTestFinished(free)
  return {
    url: `/reply/${path}?hold=${hold}&key=${key}&${query}`,
    arrived,
    release: () => arrived().then(free),
    isClosed: () => ask('closed', key),
  }
}
