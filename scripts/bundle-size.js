// The gzipped bytes of an entry and of all that it imports statically, in a production build.
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

/** The benchmark's folder resolves the peers as well as our packages. */
const ROOT = `${import.meta.dirname}/../bench`
const FRAMEWORKS = ['vue', 'react', 'svelte']
const PRODUCTION = { 'process.env.NODE_ENV': '"production"' }

const gzipped = (texts) => texts.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0)

function fetchedFrom(entry, importsOf) {
  const fetched = new Set([entry])
  for (const file of fetched) for (const next of importsOf(file)) fetched.add(next)
  return [...fetched]
}

/** Also gives the minified bytes of each module. */
export async function withEsbuild(names, from) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from '${from}'`, resolveDir: ROOT },
    bundle: true,
    splitting: true,
    outdir: 'out',
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    external: FRAMEWORKS,
    define: PRODUCTION,
  })
  const { outputs } = metafile
  const files = fetchedFrom('out/stdin.js', (file) =>
    outputs[file].imports
      .filter(({ kind, external }) => kind === 'import-statement' && !external)
      .map(({ path }) => path),
  )
  const textOf = (file) => outputFiles.find(({ path }) => path.endsWith(file)).text
  const modules = files
    .flatMap((file) => Object.entries(outputs[file].inputs))
    .map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput }))
  return { size: gzipped(files.map(textOf)), modules: modules.filter(({ bytes }) => bytes) }
}

/** As an application, so that Vite adds its own code for a dynamic import. */
export async function withVite(names, from) {
  const [vite, { svelte }] = await Promise.all([
    import('vite'),
    import('@sveltejs/vite-plugin-svelte'),
  ])
  const input = `${ROOT}/app.js`
  const app = {
    name: 'app',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? `import { ${names} } from '${from}'; use(${names})` : null),
  }
  const external = new RegExp(`^(${FRAMEWORKS.join('|')})($|/)`)
  const { output } = await vite.build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [app, svelte({ configFile: false })],
    define: PRODUCTION,
    build: { write: false, modulePreload: { polyfill: false }, rollupOptions: { input, external } },
  })
  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]))
  const entry = output.find(({ isEntry }) => isEntry).fileName
  const files = fetchedFrom(entry, (file) =>
    chunks.get(file).imports.filter((next) => chunks.has(next)),
  )
  return gzipped(files.map((file) => chunks.get(file).code))
}
