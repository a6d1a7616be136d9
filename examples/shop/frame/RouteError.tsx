import { Link, useRouteError } from 'react-router'

export function RouteError() {
  const error = useRouteError()
  return (
    <section className="card empty">
      <h1>{error instanceof Error ? error.message : 'There is no such page.'}</h1>
      <Link to="/">Back to the orders</Link>
    </section>
  )
}
