// The tools of lazy entries that have yet to load the rest of the SDK.

/** Each loads the rest, and resolves once its tool has started or failed. */
export const dormantTools = new Set<() => Promise<unknown>>()

/** While the page has a client, a lazy tool loads as it starts. */
export const demand = { hasClient: false }

/** Resolves once each lazy tool that has started is among the page's tools. */
export async function wakeTools(): Promise<void> {
  demand.hasClient = true
  await Promise.all([...dormantTools].map((wake) => wake()))
}
