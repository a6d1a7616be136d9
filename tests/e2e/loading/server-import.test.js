// In a process of its own, since a test runner's module loader starts timers too.
import { execaNode } from 'execa'
import { expect, test } from 'vitest'
import { ENTRY_FILES } from '../../support/exports.js'

/** A setup file, whose purpose is to add globals. */
const entries = ENTRY_FILES.filter(({ id }) => id !== '@webmcp/testing/jest').map(
  ({ code }) => code,
)

async function effectsOf(modules) {
  const { stdout } = await execaNode(
    `${import.meta.dirname}/../../support/import-effects.js`,
    modules,
  )
  return JSON.parse(stdout)
}

test('a server can import every entry of every package, with no timer and no new global', async () => {
  expect(await effectsOf(entries)).toEqual([])
})

test('the probe sees both kinds of effect', async () => {
  const noisy = 'data:text/javascript,setTimeout(() => {}); globalThis.leak = 1'
  expect(await effectsOf([noisy])).toEqual(['setTimeout', 'leak'])
})
