import { getRequestListener } from '@hono/node-server'

/** Has Vite serve an app's API under `/NAME/api/`, and its one page at the address of each route. */
export function serveApp(name, api) {
  const answer = getRequestListener(api.fetch, { overrideGlobalObjects: false })

  function configure({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (request.url.startsWith(`/${name}/api/`)) return void answer(request, response)
      const isPage = request.headers.accept?.includes('text/html')
      if (isPage && request.url.startsWith(`/${name}/`)) request.url = `/${name}/index.html`
      next()
    })
  }
  return { name, configureServer: configure, configurePreviewServer: configure }
}
