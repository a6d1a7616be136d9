// Measures what a visitor with no host downloads, as a bundler that splits chunks emits it, and fails
// above a ceiling. `--profile` adds the minified bytes of each module, and the peers.
// docs/figures.md has the method.
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const TOOLS = [
  ['createTool', '@webmcp/core'],
  ['useWebMCP', '@webmcp/react'],
  ['useWebMCP', '@webmcp/vue'],
  ['webmcp', '@webmcp/svelte'],
]

/** What an app that imports one tool function must not ship. */
const OPTIONAL =
  /core\/dist\/(forms|middleware|client|sight|screen|dom|dev\/(?!mode)|tool\/(scope|list)\.js)/

/** Ceilings are in gzipped bytes. */
const APPS = TOOLS.flatMap(([name, from]) => [
  { name, from, ceiling: 11_000, unwanted: OPTIONAL },
  { name, from: `${from}/lazy`, ceiling: 3000, unwanted: OPTIONAL },
])

/** What each of these may add to an app that has a tool. */
const ADDITIONS = [
  { name: 'describePage', ceiling: 2500 },
  { name: 'followScreen', ceiling: 2000 },
  { name: 'pinned', ceiling: 600 },
]

const PEERS = ['use-webmcp-tool', 'usewebmcp', '@vueuse/core']

async function measure(name, from) {
  const { outputFiles, metafile } = await build({
    // The benchmark's folder resolves the peers as well as our packages.
    stdin: {
      contents: `export { ${name} } from '${from}'`,
      resolveDir: `${import.meta.dirname}/../bench`,
    },
    bundle: true,
    splitting: true,
    outdir: 'out',
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    external: ['vue', 'react', 'svelte'],
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  // The entry, and all that it imports statically.
  const fetched = new Set(['out/stdin.js'])
  for (const path of fetched) {
    for (const { path: next, kind, external } of metafile.outputs[path].imports) {
      if (kind === 'import-statement' && !external) fetched.add(next)
    }
  }
  const files = outputFiles.filter(({ path }) => fetched.has(path.slice(path.lastIndexOf('out/'))))
  const size = files.reduce((sum, { contents }) => sum + gzipSync(contents, { level: 9 }).length, 0)
  const modules = [...fetched]
    .flatMap((path) => Object.entries(metafile.outputs[path].inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput)
    .map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput }))
  return { size, chunks: files.length, modules }
}

const showsProfile = process.argv.includes('--profile')

for (const { name, from, ceiling, unwanted } of APPS) {
  const { size, chunks, modules } = await measure(name, from)
  const shipped = modules.filter(({ path }) => unwanted.test(path))
  const verdict = size > ceiling ? 'OVER its' : 'within its'
  console.log(`${name} from ${from}: ${size} B, ${verdict} ceiling of ${ceiling}`)
  for (const { path } of shipped) console.log(`  It ships ${path}, which it does not use.`)
  if (size > ceiling || shipped.length) process.exitCode = 1
  if (showsProfile) {
    const parts = modules.map(
      ({ path, bytes }) => `${path.replace(/.*dist\/|\.js$/g, '')} ${bytes}`,
    )
    console.log(`  In ${chunks} chunks: ${parts.join(', ')}`)
  }
}

const { size: toolAlone } = await measure('createTool', '@webmcp/core')
for (const { name, ceiling } of ADDITIONS) {
  const added = (await measure(`createTool, ${name}`, '@webmcp/core')).size - toolAlone
  const verdict = added > ceiling ? 'OVER its' : 'within its'
  console.log(`${name} adds ${added} B, ${verdict} ceiling of ${ceiling}`)
  if (added > ceiling) process.exitCode = 1
}

for (const peer of showsProfile ? PEERS : []) {
  console.log(`useWebMCP from ${peer}: ${(await measure('useWebMCP', peer)).size} B`)
}
