import { useAgent } from '#support/host.js'
import { shoelace } from './apps/shoelace.js'
import { testKit } from './as-it-is.js'

useAgent()

testKit('Shoelace', shoelace)
