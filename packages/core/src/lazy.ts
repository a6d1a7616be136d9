export * from './exports/light.js'
export type * from './exports/types.js'
export { createTool, createToolListStore, createTools, createToolStore } from './lazy/create.js'
export { createLazyEntry, type LazyEntry, type StandIn } from './lazy/entry.js'
