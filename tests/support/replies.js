// A server for tests of requests. `/reply/ANY?status=422&wait=50` answers as its query says.
import { setTimeout as sleep } from 'node:timers/promises'

/** The requests that wait for `/reply/release?hold=KEY`, and the keys whose connection has closed. */
const held = new Map()
const closed = new Set()

const release = (key) =>
  new Promise((resolve) => held.set(key, [...(held.get(key) ?? []), resolve]))

async function reply(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost')
  const query = Object.fromEntries(searchParams)
  const { status = 200, wait = 0, type = 'application/json', body = '{"ok":true}', key } = query
  response.setHeader('Cache-Control', 'no-store')
  // Otherwise the browser holds a short reply back, to guess its type.
  response.setHeader('X-Content-Type-Options', 'nosniff')
  if (pathname === '/held') return response.end(String(held.get(key)?.length ?? 0))
  if (pathname === '/closed') return response.end(String(closed.has(key)))
  if (pathname === '/release') {
    held.get(key)?.forEach((resolve) => resolve())
    held.delete(key)
    return response.end()
  }
  response.on('close', () => closed.add(key))
  if (query.hold === 'headers') await release(key)
  await sleep(Number(wait))
  if ('drop' in query) return request.socket.destroy()
  const length = 'unsized' in query ? {} : { 'Content-Length': Buffer.byteLength(body) }
  response.writeHead(Number(status), { 'Content-Type': type, ...length })
  response.write(body.slice(0, 1))
  if (query.hold === 'body') await release(key)
  response.end(body.slice(1))
}

/** A plugin of Vite. */
export const replies = {
  name: 'replies',
  configureServer: ({ middlewares }) => void middlewares.use('/reply', reply),
}
