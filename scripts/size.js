// Measures what each entry point adds to a production bundle, and fails above its ceiling.
// `--profile` adds the minified bytes of each module, and the peers. docs/figures.md has the method.
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

/** Gzipped bytes. */
const LAZY_CEILING = 1500

/** Each main entry's ceiling is its measured size, rounded up to the next hundred. */
const ENTRIES = [
  { name: 'createTool', from: '@webmcp/core', ceiling: 9100 },
  { name: 'webmcp', from: '@webmcp/svelte', ceiling: 9800 },
  { name: 'useWebMCP', from: '@webmcp/react', ceiling: 9900 },
  { name: 'useWebMCP', from: '@webmcp/vue', ceiling: 10600 },
]

const PEERS = ['use-webmcp-tool', 'usewebmcp', '@vueuse/core']

/** What an app that imports one tool function must not ship. */
const OPTIONAL = /core\/dist\/(forms|middleware|client|dev)\/|core\/dist\/tool\/(scope|list)\.js/

const leaveLazyChunksOut = {
  name: 'leave-lazy-chunks-out',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : null,
    )
  },
}

async function measure(name, from) {
  const { outputFiles, metafile } = await build({
    // The benchmark's folder resolves the peers as well as our packages.
    stdin: {
      contents: `export { ${name} } from '${from}'`,
      resolveDir: `${import.meta.dirname}/../bench`,
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    external: ['vue', 'react', 'svelte'],
    plugins: [leaveLazyChunksOut],
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  const modules = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput)
    .map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput }))
  return { size: gzipSync(outputFiles[0].contents, { level: 9 }).length, modules }
}

const showsProfile = process.argv.includes('--profile')
const lazyEntries = ENTRIES.map(({ name, from }) => ({
  name,
  from: `${from}/lazy`,
  ceiling: LAZY_CEILING,
}))

for (const { name, from, ceiling } of [...ENTRIES, ...lazyEntries]) {
  const { size, modules } = await measure(name, from)
  // The switch for development advice stays, as an empty function.
  const unwanted = modules.filter(({ path }) => OPTIONAL.test(path) && !path.endsWith('/mode.js'))
  const verdict = size > ceiling ? 'OVER its' : 'within its'
  console.log(`${name} from ${from}: ${size} B, ${verdict} ceiling of ${ceiling}`)
  for (const { path } of unwanted) console.log(`  It ships ${path}, which it does not use.`)
  if (size > ceiling || unwanted.length) process.exitCode = 1
  if (showsProfile) {
    const parts = modules.map(
      ({ path, bytes }) => `${path.replace(/.*dist\/|\.js$/g, '')} ${bytes}`,
    )
    console.log(`  ${parts.join(', ')}`)
  }
}

for (const peer of showsProfile ? PEERS : []) {
  console.log(`useWebMCP from ${peer}: ${(await measure('useWebMCP', peer)).size} B`)
}
