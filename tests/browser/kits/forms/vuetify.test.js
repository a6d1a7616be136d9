import { useAgent } from '#support/host.js'
import { vuetify } from './apps/vuetify.js'
import { testKit } from './as-it-is.js'

useAgent()

testKit('Vuetify', vuetify)
testKit('Vuetify in a dialog', vuetify, { inDialog: true })
