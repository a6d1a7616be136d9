// `pnpm test` runs each rule where it can differ. `pnpm test:matrix` runs it everywhere.
import { inject } from 'vitest'

const isMatrix = inject('isMatrix')

/** For a rule that core alone decides. The other entries only repeat it, so only the matrix has them. */
export const throughCore = (entries) =>
  entries.filter(({ name }) => isMatrix || name.startsWith('core'))

/**
 * For a rule that an adapter could break. That shows on any host, and what differs between hosts
 * shows through core, so only the matrix takes the adapters to the host in jsdom too.
 */
export const throughAdapters = (entries) => (inject('fakeVersion') ? throughCore(entries) : entries)
