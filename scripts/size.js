// Measures what each entry point adds to a production bundle, and fails above its ceiling.
// `--profile` also prints the minified bytes of each module. docs/figures.md has the method.
import { basename } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const GOAL = 2800

/** Gzipped bytes. Each ceiling is the measured size, rounded up to the next hundred. */
const ENTRIES = [
  { name: 'createTool', from: '@webmcp/core', ceiling: 4000 },
  { name: 'webmcp', from: '@webmcp/svelte', ceiling: 4100 },
  { name: 'useWebMCP', from: '@webmcp/react', ceiling: 4300 },
  { name: 'useWebMCP', from: '@webmcp/vue', ceiling: 4400 },
]

for (const { name, from, ceiling } of ENTRIES) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${name} } from '${from}'`, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    external: ['vue', 'react', 'svelte', './json-schema.js'],
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  const size = gzipSync(outputFiles[0].contents, { level: 9 }).length
  const verdict = size > ceiling ? 'OVER its' : 'within its'
  console.log(`${name} from ${from}: ${size} B, ${verdict} ceiling of ${ceiling} (goal: ${GOAL})`)
  if (size > ceiling) process.exitCode = 1

  if (process.argv.includes('--profile')) {
    const modules = Object.entries(Object.values(metafile.outputs)[0].inputs)
      .filter(([, { bytesInOutput }]) => bytesInOutput)
      .map(([path, { bytesInOutput }]) => `${basename(path, '.js')} ${bytesInOutput}`)
    console.log(`  ${modules.join(', ')}`)
  }
}
