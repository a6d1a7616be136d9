// The step of the build that follows tsc.
import { build } from 'esbuild'
import * as vite from 'vite'

const dist = `${import.meta.dirname}/dist`
const PRODUCTION = { 'process.env.NODE_ENV': '"production"' }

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
  define: PRODUCTION,
  banner: {
    js: '/*! @webmcp/core, MIT licence. Includes @cfworker/json-schema by Jeremy Danyow, MIT licence. */',
  },
})

// The lazy entry for such pages, and its smaller part. Vite builds these, since esbuild would split
// what a visitor with no agent downloads into a dozen files. To share their chunks would split it too.
for (const [name, entry] of Object.entries({ webmcp: 'lazy.js', page: 'no-bundler/page.js' })) {
  await vite.build({
    configFile: false,
    logLevel: 'warn',
    define: PRODUCTION,
    build: {
      outDir: `${dist}/browser`,
      emptyOutDir: name === 'webmcp',
      target: 'es2022',
      sourcemap: true,
      lib: { entry: { [name]: `${dist}/${entry}` }, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, comments: false, chunkFileNames: `${name}-[name]-[hash].js` },
      },
    },
  })
}
