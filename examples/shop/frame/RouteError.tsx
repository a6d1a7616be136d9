import { Link, useRouteError } from 'react-router'
import { listPath } from '../list/last-search'

export function RouteError() {
  const error = useRouteError()
  return (
    <section className="card empty">
      <h1>{error instanceof Error ? error.message : 'Page not found'}</h1>
      <Link to={listPath()}>Back to the orders</Link>
    </section>
  )
}
