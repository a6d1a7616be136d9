export * from './exports/light.js'
export { createLazyEntry, type LazyEntry, type StandIn } from './lazy/entry.js'
export { createTool } from './lazy/tool.js'
