// Fails if an app is over its budget, or ships a feature that it did not import. `--profile` adds the
// peers, and the modules that every visitor downloads. docs/figures.md has the method.
import { bundleSize } from './bundle-size.js'
import { markdownTable, publish } from './figures.js'

const AS_IT_IS = 'offerForms, offerLinks, followScreen, followRequests, describePage'
const OF_ADAPTERS = 'WebMCPScope, useWebMCPContext'
const NAMES = {
  core: { tool: 'createTool', form: 'createFormTool', rest: 'createScope, createPageContext' },
  react: { tool: 'useWebMCP', form: 'useWebMCPForm', rest: OF_ADAPTERS },
  svelte: { tool: 'webmcp', form: 'webmcpForm', rest: OF_ADAPTERS },
  vue: { tool: 'useWebMCP', form: 'useWebMCPForm', rest: OF_ADAPTERS },
}
const PEERS = ['use-webmcp-tool', 'usewebmcp', '@vueuse/core']

const OPTIONAL = 'middleware|client|links|dev/(?!mode)|tool/scope\\.js'
const NOT_FOR_TOOLS = new RegExp(
  `core/dist/(forms|dom/(?!address|frames)|sight|screen|requests|loads|${OPTIONAL})`,
)
const NOT_FOR_FORMS = new RegExp(`core/dist/(sight/(describe|read)-page|screen/follow|${OPTIONAL})`)

/** A lazy entry has one late chunk for tools and lists, so only the first download is free of it. */
const LISTS = /core\/dist\/tool\/list\.js/

const tool = (names) => names.tool
const form = (names) => names.form
const asItIs = () => AS_IT_IS
const everything = (names) => `${AS_IT_IS}, ${Object.values(names).join()}`

/** A budget is in gzipped bytes, about a tenth above what the largest of the packages has. */
const APPS = [
  { title: 'Lazy: the app as it is', entry: '/lazy', imports: asItIs, budget: 6600 },
  { title: 'Lazy: a tool', entry: '/lazy', imports: tool, budget: 3900, unwanted: NOT_FOR_TOOLS },
  { title: 'Lazy: a form', entry: '/lazy', imports: form, unwanted: NOT_FOR_FORMS },
  { title: 'Lazy: everything', entry: '/lazy', imports: everything, budget: 14_100 },
  { title: 'Main: a tool', entry: '', imports: tool, budget: 19_000, unwanted: NOT_FOR_TOOLS },
  { title: 'Main: a form', entry: '', imports: form, unwanted: NOT_FOR_FORMS },
  { title: 'Main: everything', entry: '', imports: everything, budget: 56_000 },
]

const showsProfile = process.argv.includes('--profile')
const shortName = (path) => path.replace(/.*packages\/|dist\/|\.js$/g, '')
const matching = ({ modules }, pattern) =>
  modules.map(({ path }) => path).filter((path) => pattern.test(path))
const problems = []
const kB = (bytes) => (bytes / 1000).toFixed(1)
const table = [['Imported', 'Core', 'React', 'Svelte', 'Vue', 'Budget']]

for (const { title, entry, imports, budget, unwanted } of APPS) {
  const row = [title]
  for (const [name, names] of Object.entries(NAMES)) {
    const { first, all } = await bundleSize(imports(names), `@webmcp/${name}${entry}`)
    const subject = `${title}, from ${name}`
    row.push(`${kB(first.size)} / ${kB(all.size)}`)
    if (first.size > budget) problems.push(`${subject}: ${first.size} B, over its ${budget}.`)
    const unused = unwanted ? [...matching(all, unwanted), ...matching(first, LISTS)] : []
    if (unused.length) problems.push(`${subject}: ships ${unused.map(shortName).join(', ')}.`)
    const parts = first.modules.map(({ path, bytes }) => `${shortName(path)} ${bytes}`)
    if (showsProfile) console.log(`${subject}, before minifying: ${parts.join(', ')}\n`)
  }
  table.push([...row, budget ? kB(budget) : ''])
}

publish('Imports', markdownTable(table))
for (const peer of showsProfile ? PEERS : []) {
  console.log(`useWebMCP from ${peer}: ${(await bundleSize('useWebMCP', peer)).first.size}`)
}
for (const problem of problems) console.error(problem)
if (problems.length) process.exitCode = 1
