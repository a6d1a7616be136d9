// Builds the shop, and serves it on loopback over a ledger that the judge can read.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { build, preview, runnerImport } from 'vite'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const root = here('../../examples')

const load = async (path) => (await runnerImport(`${root}/${path}`)).module
const [{ createShop }, { createApi }, { serveShop }] = await Promise.all(
  ['shop/server/shop.ts', 'shop/server/api.ts', 'serve-shop.js'].map(load),
)

/** Each variant replaces some of the shop's imports. */
const VARIANTS = {
  peer: [
    { find: /^@webmcp\/.*/, replacement: here('variants/peer.jsx') },
    {
      // The copy that the benchmark measures.
      find: 'use-webmcp-tool',
      replacement: createRequire(here('../../bench/')).resolve('use-webmcp-tool'),
    },
  ],
}

/** Returns the folder of a production build. */
export async function buildShop(variants = []) {
  const outDir = here(`../../.cache/truth/${['shop', ...variants].join('-')}-${process.pid}`)
  const noInspector = { find: '../shared/page', replacement: here('variants/page.js') }
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: {
      alias: [noInspector, ...variants.flatMap((name) => VARIANTS[name])],
      dedupe: ['react', 'react-dom'],
    },
    build: { outDir, emptyOutDir: true, rolldownOptions: { input: `${root}/shop/index.html` } },
  })
  return outDir
}

/** `sabotage(shop)` gives the API a faulty shop, to show that the judge notices. */
export async function openShop(outDir, sabotage = (shop) => shop) {
  const shop = createShop()
  const lostReplies = []
  let random = () => 1
  const api = createApi(sabotage(shop), () => random())

  async function fetch(request) {
    const body = await request.clone().text()
    const response = await api.fetch(request)
    if (response.status === 504) lostReplies.push(body)
    return response
  }

  const server = await preview({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [serveShop({ fetch })],
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })

  return {
    url: `${server.resolvedUrls.local[0]}shop/`,
    shop,
    lostReplies,
    close: () => server.close(),
    async setConditions(conditions, luck) {
      random = luck
      await api.request('/shop/api/conditions', { method: 'PUT', body: JSON.stringify(conditions) })
    },
  }
}
