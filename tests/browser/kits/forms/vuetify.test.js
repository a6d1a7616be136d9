import { useAgent } from '#support/host.js'
import { vuetify } from './apps/vuetify.js'
import { testKit, testOwnRule } from './as-it-is.js'

useAgent()

testKit('Vuetify', vuetify, { needsFrames: true })
testKit('Vuetify in a dialog', vuetify, { inDialog: true, needsFrames: true })
testOwnRule('Vuetify', vuetify)
