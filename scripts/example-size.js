// What the SDK adds to the scripts of a whole example app. docs/figures.md has the method.
import { readFileSync } from 'node:fs'
import react from '@vitejs/plugin-react'
import vue from '@vitejs/plugin-vue'
import { globSync } from 'tinyglobby'
import { build } from 'vite'
import { gzipped } from './bundle-size.js'
import { markdownTable, publish } from './figures.js'

const EXAMPLES = `${import.meta.dirname}/../examples`
const BROWSER_BUILD = `${import.meta.dirname}/../packages/core/dist/browser`
const APPS = { admin: 'The admin (Vue, Element Plus)', shop: 'The shop (React)' }

/** Replaces the packages by functions that do nothing, so that their calls and options are dropped. */
const without = (packages) => ({
  name: 'without',
  enforce: 'pre',
  resolveId: (id) => (packages.test(id) ? `\0stub:${id}` : null),
  async load(id) {
    if (!id.startsWith('\0stub:')) return null
    const names = Object.keys(await import(id.slice('\0stub:'.length)))
    return names.map((name) => `/*#__NO_SIDE_EFFECTS__*/ export function ${name}() {}`).join('\n')
  },
})

const total = (texts) => texts.reduce((sum, text) => sum + gzipped(text), 0)

/** `visitor` leaves out the chunks that only the SDK asks for. */
async function measure(app, leftOut) {
  const { output } = await build({
    root: EXAMPLES,
    configFile: false,
    logLevel: 'error',
    plugins: [without(leftOut), vue(), react()],
    build: { write: false, rolldownOptions: { input: `${EXAMPLES}/${app}/index.html` } },
  })
  const chunks = output.filter(({ type }) => type === 'chunk')
  const isOfApp = ({ moduleIds }) =>
    moduleIds.some((id) => !/packages\/\w+\/dist|json-schema/.test(id))
  const fetched = new Set(chunks.filter(isOfApp))
  for (const { imports } of fetched) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) fetched.add(chunk)
  }
  const sizeOf = (some) => total([...some].map(({ code }) => code))
  return { visitor: sizeOf(fetched), agent: sizeOf(chunks) }
}

function measureBrowserBuild() {
  const read = (file) => readFileSync(`${BROWSER_BUILD}/${file}`, 'utf8')
  const fetched = new Set(['page.js'])
  for (const file of fetched) {
    for (const [, next] of read(file).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g))
      fetched.add(next)
  }
  const all = globSync('page*.js', { cwd: BROWSER_BUILD })
  return [[...fetched], all].map((files) => total(files.map(read)))
}

const kB = (bytes) => (bytes / 1000).toFixed(1)
const rows = [['App', 'Without the SDK, kB', 'Added with no host', 'Added with a host, at most']]
for (const [app, title] of Object.entries(APPS)) {
  const { agent: bare } = await measure(app, /^@webmcp\//)
  const { visitor, agent } = await measure(app, /^@webmcp\/devtools/)
  rows.push([title, kB(bare), kB(visitor - bare), kB(agent - bare)])
}
rows.push(['The club (no bundler)', 0, ...measureBrowserBuild().map(kB)])
publish('Whole apps', markdownTable(rows))
