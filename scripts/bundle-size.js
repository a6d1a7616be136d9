// Builds an app that imports some names of the SDK, as Vite does for production.
import { gzipSync } from 'node:zlib'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build } from 'vite'

/** The benchmark's folder resolves the peers as well as our packages. */
const ROOT = `${import.meta.dirname}/../bench`
const INPUT = `${ROOT}/app.js`
const FRAMEWORKS = /^(vue|react|svelte)($|\/)/

export const gzipped = (text) => gzipSync(text, { level: 9 }).length

function measure(chunks) {
  const modules = chunks
    .flatMap((chunk) => Object.entries(chunk.modules))
    .map(([path, { renderedLength }]) => ({ path, bytes: renderedLength }))
    .filter(({ bytes }) => bytes)
  return { size: chunks.reduce((sum, { code }) => sum + gzipped(code), 0), modules }
}

/**
 * `first` is the entry and all that it imports statically, which every visitor downloads. `all` adds
 * the chunks that load later. Each has its gzipped `size`, without the framework, and its `modules`.
 */
export async function bundleSize(names, from) {
  const app = {
    name: 'app',
    resolveId: (id) => (id === INPUT ? id : null),
    load: (id) => (id === INPUT ? `import { ${names} } from '${from}'; use(${names})` : null),
  }
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [app, svelte({ configFile: false })],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: INPUT, external: FRAMEWORKS },
    },
  })
  const chunks = output.filter(({ type }) => type === 'chunk')
  const first = new Set(chunks.filter(({ isEntry }) => isEntry))
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk)
  }
  return { first: measure([...first]), all: measure(chunks) }
}
