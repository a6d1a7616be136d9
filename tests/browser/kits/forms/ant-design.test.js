import { useAgent } from '#support/host.js'
import { antDesign } from './apps/ant-design.jsx'
import { testKit } from './as-it-is.js'

useAgent()

testKit('Ant Design', antDesign)
testKit('Ant Design in a dialog', antDesign, { inDialog: true })
testKit('Ant Design under react-hook-form', antDesign, { hookForm: true })
