import { getRequestListener } from '@hono/node-server'
import { createSite } from './club/site.js'

/** Has Vite pass on each request for the club, whose pages its own server renders. */
export function serveClub(site = createSite()) {
  const answer = getRequestListener(site.fetch, { overrideGlobalObjects: false })

  function configure({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (request.url === '/club') response.writeHead(302, { Location: '/club/' }).end()
      else if (request.url.startsWith('/club/')) void answer(request, response)
      else next()
    })
  }
  return { name: 'club', configureServer: configure, configurePreviewServer: configure }
}
