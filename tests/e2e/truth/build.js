// Builds an app: as it is, on the peer, or with a part of the SDK taken out.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { build, runnerImport } from 'vite'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
export const EXAMPLES = here('../../../examples')

/** Imports a part of an example's server, which is TypeScript. */
export const load = async (path) => (await runnerImport(`${EXAMPLES}/${path}`)).module

/** Each replaces the shop's imports from this SDK. */
const PEERS = ['peer-careful', 'peer-readme']

/** Each replaces one function of core: its file, its name, and the code that stands in for it. */
const REMOVALS = {
  'no-settling': [
    'call/settling.js',
    'createSettling',
    '() => ({ track() {}, wait: async () => true, cutShort() {}, hasPageFailed: () => false })',
  ],
  'no-read-back': ['forms/read-back/read-back.js', 'readBack', '() => []'],
  // What is left is a plain `actsOn`.
  'no-pinned': ['sight/pinned.js', 'pinned', 'JSON.stringify'],
  'no-fresh-look': ['page/moves.js', 'markLastLook', '() => () => false'],
  'no-typing-guard': ['forms/undo/undo.js', 'onPersonsEdit', '() => () => {}'],
  // Chromium's own engine then serves the same attributes.
  'browser-forms': ['forms/offer-forms.js', 'offerForms', '() => () => {}'],
  'no-sight': ['sight/describe-page.js', 'describePage', '() => {}'],
}

function removal(variant) {
  if (!REMOVALS[variant]) {
    const known = [...PEERS, ...Object.keys(REMOVALS)].join(', ')
    throw new Error(`There is no variant "${variant}". There are: ${known}.`)
  }
  const [file, name, standIn] = REMOVALS[variant]
  const declaration = `function ${name}(`
  let isRemoved = false
  return {
    name: variant,
    transform(code, id) {
      if (!id.endsWith(`/core/dist/${file}`) || !code.includes(declaration)) return
      isRemoved = true
      return code.replace(declaration, `const ${name} = ${standIn};\nfunction ${name}Removed(`)
    },
    buildEnd(error) {
      // Otherwise the run would measure the whole SDK under another name.
      if (!error && !isRemoved) throw new Error(`Core's ${file} has no function ${name}.`)
    },
  }
}

const peerAliases = (variant) => [
  { find: /^@webmcp\/.*/, replacement: here(`shop/variants/${variant}.jsx`) },
  {
    // The copy that the benchmark measures.
    find: 'use-webmcp-tool',
    replacement: createRequire(here('../../../bench/')).resolve('use-webmcp-tool'),
  },
]

/** Returns the folder of a production build. */
export async function buildApp(name, variants = []) {
  const outDir = here(`../../../.cache/truth/${[name, ...variants].join('-')}-${process.pid}`)
  const noInspector = {
    find: /^(\.\.\/shared\/page|@webmcp\/devtools)$/,
    replacement: here('shop/variants/page.js'),
  }
  const isPeer = (variant) => PEERS.includes(variant)
  await build({
    root: EXAMPLES,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    plugins: [vue(), ...variants.filter((variant) => !isPeer(variant)).map(removal)],
    resolve: {
      alias: [noInspector, ...variants.filter(isPeer).flatMap(peerAliases)],
      dedupe: ['react', 'react-dom'],
    },
    build: {
      outDir,
      emptyOutDir: true,
      rolldownOptions: { input: `${EXAMPLES}/${name}/index.html` },
    },
  })
  return outDir
}
