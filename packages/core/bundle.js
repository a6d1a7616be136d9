// The step of the build that follows tsc.
import { build } from 'esbuild'

const dist = `${import.meta.dirname}/dist`

// The one file for pages without a bundler. It holds every entry that such a page can use: one loaded
// beside it would be a second copy of core, which shares no state.
await build({
  stdin: {
    contents: `
      import './schema/eager.js'
      export * from './index.js'
      export * from './client/index.js'
      export * from './client/inspect.js'`,
    resolveDir: dist,
  },
  outfile: `${dist}/webmcp.js`,
  bundle: true,
  minify: true,
  sourcemap: true,
  format: 'esm',
  target: 'es2022',
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: {
    js: '/*! @webmcp/core, MIT licence. Includes @cfworker/json-schema by Jeremy Danyow, MIT licence. */',
  },
})
