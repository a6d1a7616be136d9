import { getRequestListener } from '@hono/node-server'
import { createApi } from './shop/server/api.ts'
import { createSampleShop } from './shop/server/samples.ts'

/** Has Vite serve the API, and the shop's one page at the address of each of its routes. */
export function serveShop(api = createApi(createSampleShop())) {
  const answer = getRequestListener(api.fetch, { overrideGlobalObjects: false })

  function configure({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (request.url.startsWith('/shop/api/')) return void answer(request, response)
      const isPage = request.headers.accept?.includes('text/html')
      if (isPage && request.url.startsWith('/shop/')) request.url = '/shop/index.html'
      next()
    })
  }
  return { name: 'shop', configureServer: configure, configurePreviewServer: configure }
}
