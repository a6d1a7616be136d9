// The steps of the build that follow tsc.
import { build } from 'esbuild'

const dist = `${import.meta.dirname}/dist`

// Each of these chunks becomes one file, with its own copy of the helpers that it imports. If it
// shared them, an app's bundler would split what every visitor downloads into more and larger files.
// `pnpm lint:imports` keeps them from importing a module that has state.
await build({
  entryPoints: ['forms/fill/filler', 'sight/page-changes'].map((path) => `src/${path}.ts`),
  absWorkingDir: import.meta.dirname,
  outdir: dist,
  bundle: true,
  sourcemap: true,
  sourcesContent: false,
  format: 'esm',
  target: 'es2022',
})

// The one file for pages without a bundler. It holds every entry that such a page can use: one loaded
// beside it would be a second copy of core, which shares no state.
await build({
  stdin: {
    contents: `
      import './schema/eager.js'
      export * from './index.js'
      export * from './client/index.js'
      export * from './client/inspect.js'
      export * from './declarative/index.js'`,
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
