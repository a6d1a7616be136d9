import type { Middleware } from '@webmcp/core'

export const traced: Middleware = async (call, next) => {
  const start = performance.now()
  try {
    return await next()
  } finally {
    performance.measure(`tool ${call.name}`, { start, detail: call.source })
  }
}
