import { QueryClientProvider } from '@tanstack/react-query'
import { describePage, followScreen, WebMCPScope } from '@webmcp/react/lazy'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createBrowserRouter } from 'react-router'
import { RouterProvider } from 'react-router/dom'
import { preparePage } from '../shared/page'
import { queryClient } from './data/queries'
import { routes } from './routes'

await preparePage()
followScreen()
describePage({ definitions: true })

const router = createBrowserRouter(routes, { basename: '/shop/' })

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      {/* Tells followScreen where the tools are, so that any dialog holds them back. */}
      <WebMCPScope>
        <RouterProvider router={router} />
      </WebMCPScope>
    </QueryClientProvider>
  </StrictMode>,
)
