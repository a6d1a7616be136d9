// A site on loopback, made of strings, for tests that need headers or a bundle of their own.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { build } from 'esbuild'
import { onTestFinished } from 'vitest'
import { ROOT } from './pages.js'

export const PAGE = '<!doctype html><link rel="icon" href="data:,">'

/** Bundles `code` with the packages that `folder` has. Returns the text of each file by its path. */
export async function bundle(code, mode = 'production', folder = ROOT, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: folder },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: '/',
    entryNames: 'main',
    chunkNames: '[name]-[hash]',
    write: false,
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    ...options,
  })
  // A test finds a chunk by the name of its module, so the hash stays only where names collide.
  const paths = outputFiles.map(({ path }) => path)
  const isUnique = (name) => paths.filter((path) => path.startsWith(`/${name}-`)).length === 1
  const shorten = (text) =>
    text.replace(/\/([\w-]+)-[A-Z0-9]{8}\.js/g, (all, name) =>
      isUnique(name) ? `/${name}.js` : all,
    )
  return Object.fromEntries(outputFiles.map(({ path, text }) => [shorten(path), shorten(text)]))
}

const MARKER = '/marker'

/** Has the page send a request that is not recorded. Any that it had begun has then arrived too. */
export const drainRequests = (page) =>
  page.evaluate(async (url) => {
    await new Promise((resolve) => setTimeout(resolve))
    await fetch(url)
  }, MARKER)

/** Serves `files`, which may change later, until the test ends. */
export async function serve(files, headers = {}) {
  const requests = []
  const server = createServer(({ url }, response) => {
    if (url === MARKER) return response.end()
    requests.push(url)
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html'
    response.writeHead(url in files ? 200 : 404, { 'Content-Type': type, ...headers })
    response.end(files[url])
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { url: `http://localhost:${server.address().port}`, files, requests }
}

/** Serves a page that runs `code`. */
export async function serveApp(code, { headers, body = '', folder } = {}) {
  const page = `${PAGE}${body}<script type="module" src="/main.js"></script>`
  return serve({ '/': page, ...(await bundle(code, 'production', folder)) }, headers)
}
