interface Props {
  query: { data: unknown; error: Error | null; refetch: () => unknown }
}

/** After a failed read the page keeps its data, and must not pass that off as fresh. */
export function Outdated({ query: { data, error, refetch } }: Props) {
  if (!error) return null
  return (
    <p className="notice unsure">
      <span role="alert">
        {data ? 'This page may be out of date.' : 'This page could not be loaded.'} {error.message}
      </span>
      <button onClick={() => refetch()}>Refresh</button>
    </p>
  )
}
