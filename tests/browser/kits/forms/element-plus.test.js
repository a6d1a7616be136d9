import { useAgent } from '#support/host.js'
import { elementPlus } from './apps/element-plus.js'
import { testKit, testOwnRule } from './as-it-is.js'

useAgent()

testKit('Element Plus', elementPlus)
testKit('Element Plus in a dialog', elementPlus, { inDialog: true })
testOwnRule('Element Plus', elementPlus)
