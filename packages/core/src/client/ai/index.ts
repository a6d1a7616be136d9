export { declarePageTools } from './declarations.js'
export type { PageToolsOptions } from './step.js'
export { pageTools } from './tool-set.js'
export { withPageTools } from './transport.js'
