// Every piece of advice. Reach it through ./mode.ts, so that production bundles drop it.
export * from './calls.js'
export * from './contexts.js'
export * from './forms.js'
export * from './screen.js'
export * from './tools.js'
