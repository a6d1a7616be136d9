import { useAgent } from '#support/host.js'
import { elementPlus } from './apps/element-plus.js'
import { testKit } from './as-it-is.js'

useAgent()

testKit('Element Plus', elementPlus)
testKit('Element Plus in a dialog', elementPlus, { inDialog: true })
