// Each name in the snapshot is a promise: programs written against it must keep working.
import { expect, test } from 'vitest'
import { ENTRY_FILES, exportsOf } from '../support/exports.js'

test.each(ENTRY_FILES)('$id', async (entry) => {
  expect(await exportsOf(entry)).toMatchSnapshot()
})
