import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  Outlet,
  RouterProvider,
} from '@tanstack/react-router'
import { createRoot } from 'react-dom/client'
import { Spinner } from '../react/spinner.jsx'
import { VARIANT } from '../react/variant.js'
import { loadRecord } from '../records.js'
import { Opener } from './opener.jsx'

const SPINNERS = { plain: () => <p>Loading…</p>, pending: Spinner }

const root = createRootRoute({
  component: () => (
    <>
      <Opener place="layout" />
      <Outlet />
    </>
  ),
})
const list = createRoute({
  getParentRoute: () => root,
  path: '/',
  component: () => (
    <h1>
      Records
      <Opener place="page" />
    </h1>
  ),
})
const record = createRoute({
  getParentRoute: () => root,
  path: '/records/$id',
  loader: ({ params }) => loadRecord(params.id),
  component: lazyRouteComponent(() => import('./record-page.jsx')),
})

const router = createRouter({
  routeTree: root.addChildren([list, record]),
  defaultPendingComponent: SPINNERS[VARIANT.spinner],
  defaultPendingMs: 10,
  defaultPendingMinMs: 0,
  defaultStaleTime: Infinity,
})

createRoot(document.querySelector('#app')).render(
  <QueryClientProvider client={new QueryClient()}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
)
