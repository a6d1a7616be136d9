// In parts, since esbuild gives all that a file names to an app that uses any of it.
export * from './lazy/common.js'
export * from './lazy/field-error.js'
export * from './lazy/forms.js'
export * from './lazy/tools.js'
export type * from './types.js'
