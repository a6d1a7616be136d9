// A hidden tab draws no frames, and fires timers once a second. The matrix runs every kit there.
import { useAgent } from '#support/host.js'
import { test } from 'vitest'
import { elementPlus } from './apps/element-plus.js'
import { expectSaves } from './as-it-is.js'

useAgent()

test.runIf(document.hidden)('Element Plus in a dialog saves what was sent', () =>
  expectSaves(elementPlus, { inDialog: true }),
)
