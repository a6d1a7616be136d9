import { Link, useRevalidator, useRouteError } from 'react-router'
import { RequestError } from '../data/http'
import { listPath } from '../list/last-search'

export function RouteError() {
  const error = useRouteError()
  const { revalidate } = useRevalidator()
  const mayPass = error instanceof RequestError && error.status !== 404
  return (
    <DeadEnd
      message={error instanceof Error ? error.message : 'Page not found'}
      onRetry={mayPass ? revalidate : undefined}
    />
  )
}

export function DeadEnd({ message, onRetry }: { message: string; onRetry?: () => unknown }) {
  return (
    <section className="card empty">
      <h1>{message}</h1>
      {onRetry && <button onClick={onRetry}>Try again</button>}
      <Link to={listPath()}>Back to the orders</Link>
    </section>
  )
}
