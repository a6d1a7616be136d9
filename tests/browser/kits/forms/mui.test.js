import { useAgent } from '#support/host.js'
import { mui } from './apps/mui.jsx'
import { testKit } from './as-it-is.js'

useAgent()

testKit('MUI', mui)
testKit('MUI in a dialog', mui, { inDialog: true })
testKit('MUI under react-hook-form', mui, { hookForm: true })
