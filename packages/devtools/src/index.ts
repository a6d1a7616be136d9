export { mountInspector, type InspectorOptions } from './inspector.js'
