// Values come through `export *`, which esbuild looks past. A named re-export here would make it put
// the whole call path beside any light import, and so undo the lazy entries.
export * from './exports/adapters.js'
export * from './exports/heavy.js'
export * from './exports/light.js'
export * from './exports/screen.js'
export * from './exports/sight.js'
export type * from './exports/types.js'
export * from './sight/describe-page.js'
