import type { RouteObject } from 'react-router'
import { Frame } from './frame/Frame'
import { RouteError } from './frame/RouteError'
import { loadOrders, OrderList } from './list/OrderList'
import { loadOrder, OrderPage } from './order/OrderPage'

export const routes: RouteObject[] = [
  {
    Component: Frame,
    children: [
      {
        // Below the frame, whose tools lead an agent out of a page that failed.
        ErrorBoundary: RouteError,
        hydrateFallbackElement: <p className="muted">Loading…</p>,
        children: [
          { index: true, loader: loadOrders, Component: OrderList },
          { path: 'orders/:id', loader: loadOrder, Component: OrderPage },
          { path: '*', Component: RouteError },
        ],
      },
    ],
  },
]
