// The snapshot is that of release 1.0.0, and never changes: each of its names must still be exported.
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { ENTRY_FILES, exportsOf } from '../support/exports.js'

const released = {}
const snapshot = new URL('__snapshots__/exports.test.js.snap', import.meta.url)
runInNewContext(readFileSync(snapshot, 'utf8'), { exports: released })

const entries = Object.entries(released).map(([title, names]) => ({
  id: title.split("'")[1],
  names,
}))

test.each(entries)('$id', async ({ id, names }) => {
  const { values, types } = await exportsOf(ENTRY_FILES.find((entry) => entry.id === id))
  const wasReleased = (name) => names.includes(`"${name}"`)
  expect({ values: values.filter(wasReleased), types: types.filter(wasReleased) }).toMatchSnapshot()
})
