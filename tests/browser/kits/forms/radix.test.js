import { useAgent } from '#support/host.js'
import { radix } from './apps/radix.jsx'
import { testKit } from './as-it-is.js'

useAgent()

testKit('Radix', radix)
testKit('Radix in a dialog', radix, { inDialog: true })
testKit('Radix under react-hook-form', radix, { hookForm: true })
