// Measures what each entry point adds to a production bundle, and fails above its ceiling.
// `--profile` adds the minified bytes of each module, and the peers. docs/figures.md has the method.
import { basename } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const GOAL = 2800

/** Gzipped bytes. Each ceiling is the measured size, rounded up to the next hundred. */
const ENTRIES = [
  { name: 'createTool', from: '@webmcp/core', ceiling: 4000 },
  { name: 'webmcp', from: '@webmcp/svelte', ceiling: 4200 },
  { name: 'useWebMCP', from: '@webmcp/react', ceiling: 4300 },
  { name: 'useWebMCP', from: '@webmcp/vue', ceiling: 4400 },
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
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    external: ['vue', 'react', 'svelte', './json-schema.js'],
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  const modules = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([, { bytesInOutput }]) => bytesInOutput)
    .map(([path, { bytesInOutput }]) => `${basename(path, '.js')} ${bytesInOutput}`)
  return { size: gzipSync(outputFiles[0].contents, { level: 9 }).length, modules }
}

const showsProfile = process.argv.includes('--profile')

for (const { name, from, ceiling } of ENTRIES) {
  const { size, modules } = await measure(name, from)
  const verdict = size > ceiling ? 'OVER its' : 'within its'
  console.log(`${name} from ${from}: ${size} B, ${verdict} ceiling of ${ceiling} (goal: ${GOAL})`)
  if (size > ceiling) process.exitCode = 1
  if (showsProfile) console.log(`  ${modules.join(', ')}`)
}

for (const peer of showsProfile ? PEERS : []) {
  console.log(`useWebMCP from ${peer}: ${(await measure('useWebMCP', peer)).size} B`)
}
