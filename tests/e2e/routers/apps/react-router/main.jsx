import { createRoot } from 'react-dom/client'
import { createBrowserRouter, Outlet } from 'react-router'
import { RouterProvider } from 'react-router/dom'
import { VARIANT } from '../react/variant.js'
import { Opener } from './opener.jsx'
import { PendingNavigation } from './pending-navigation.jsx'

const router = createBrowserRouter([
  {
    element: (
      <>
        {VARIANT.opens === 'animated' && <PendingNavigation />}
        <Opener place="layout" />
        <Outlet />
      </>
    ),
    HydrateFallback: () => null,
    children: [
      {
        index: true,
        element: (
          <h1>
            Records
            <Opener place="page" />
          </h1>
        ),
      },
      { path: 'records/:id', lazy: () => import('./record-route.jsx') },
    ],
  },
])

createRoot(document.querySelector('#app')).render(<RouterProvider router={router} />)
