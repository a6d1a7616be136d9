// Measures what a visitor with no host downloads, as a bundler that splits chunks emits it, and fails
// above a ceiling. `--profile` adds Vite's figures, the peers and the minified bytes of each module.
// docs/figures.md has the method.
import { withEsbuild, withVite } from './bundle-size.js'

const APP = 'WebMCPScope, useWebMCPContext, followScreen, describePage'

/** For each package: a tool, a form, and the rest of an app that uses all features. */
const IMPORTS = {
  core: [
    'createTool',
    'createFormTool',
    'createScope, createPageContext, followScreen, describePage',
  ],
  react: ['useWebMCP', 'useWebMCPForm', APP],
  svelte: ['webmcp', 'webmcpForm', APP],
  vue: ['useWebMCP', 'useWebMCPForm', APP],
}

/** What an app must not ship unless it imports it. */
const OPTIONAL = 'declarative|middleware|client|sight|screen|dev/(?!mode)|tool/(scope|list)\\.js'
const NOT_FOR_FORMS = new RegExp(`core/dist/(forms/fill/|${OPTIONAL})`)
const NOT_FOR_TOOLS = new RegExp(`core/dist/(forms|dom|${OPTIONAL})`)

/** In gzipped bytes. Where a goal is missed, the ceiling is the size with a little room. */
const MAIN_TOOL = { core: 11_000, react: 11_400, svelte: 11_450, vue: 12_000 }
/** What a form weighed in version 1.0. */
const MAIN_FORM = { core: 19_391, react: 20_284, svelte: 20_005, vue: 20_799 }
const ADDITIONS = { describePage: 2500, followScreen: 3600, pinned: 600 }

const APPS = Object.entries(IMPORTS).flatMap(([name, [tool, form, more]]) => {
  const [main, lazy] = [`@webmcp/${name}`, `@webmcp/${name}/lazy`]
  return [
    { what: 'A tool', names: tool, from: lazy, ceiling: 3000, unwanted: NOT_FOR_TOOLS },
    { what: 'A form', names: form, from: lazy, ceiling: 6000, unwanted: NOT_FOR_FORMS },
    { what: 'An app', names: `${tool}, ${form}, ${more}`, from: lazy, ceiling: 8000 },
    { what: 'A tool', names: tool, from: main, ceiling: MAIN_TOOL[name], unwanted: NOT_FOR_TOOLS },
    { what: 'A form', names: form, from: main, ceiling: MAIN_FORM[name], unwanted: NOT_FOR_FORMS },
  ]
})

const PEERS = ['use-webmcp-tool', 'usewebmcp', '@vueuse/core']

const showsProfile = process.argv.includes('--profile')

function check(subject, size, ceiling) {
  console.log(
    `${subject} ${size} B, ${size > ceiling ? 'OVER' : 'within'} its ceiling of ${ceiling}`,
  )
  if (size > ceiling) process.exitCode = 1
}

for (const { what, names, from, ceiling, unwanted } of APPS) {
  const { size, modules } = await withEsbuild(names, from)
  check(`${what} from ${from} has`, size, ceiling)
  for (const { path } of modules.filter((each) => unwanted?.test(each.path))) {
    console.log(`  It ships ${path}, which it does not use.`)
    process.exitCode = 1
  }
  if (showsProfile) {
    const parts = modules.map(
      ({ path, bytes }) => `${path.replace(/.*dist\/|\.js$/g, '')} ${bytes}`,
    )
    console.log(`  With Vite it has ${await withVite(names, from)} B.\n  ${parts.join(', ')}`)
  }
}

const sizeOf = async (names, from) => (await withEsbuild(names, from)).size

const addedBy = async (name, from) =>
  (await sizeOf(`createTool, ${name}`, from)) - (await sizeOf('createTool', from))

for (const [name, ceiling] of Object.entries(ADDITIONS)) {
  check(`${name} adds`, await addedBy(name, '@webmcp/core'), ceiling)
  if (showsProfile)
    console.log(`  From a lazy entry, ${await addedBy(name, '@webmcp/core/lazy')} B.`)
}

for (const peer of showsProfile ? PEERS : []) {
  console.log(`useWebMCP from ${peer} has ${await sizeOf('useWebMCP', peer)} B`)
}
