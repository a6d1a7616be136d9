import { useAgent } from '#support/host.js'
import { bitsUi } from './apps/bits-ui.js'
import { testKit } from './as-it-is.js'

useAgent()

testKit('bits-ui', bitsUi)
