interface Props {
  query: { error: Error | null; refetch: () => unknown }
}

/** After a failed read the page keeps its data, and must not pass that off as fresh. */
export function Outdated({ query: { error, refetch } }: Props) {
  if (!error) return null
  return (
    <p className="notice unsure">
      <span role="alert">This page may be out of date. {error.message}</span>
      <button onClick={() => refetch()}>Refresh</button>
    </p>
  )
}
