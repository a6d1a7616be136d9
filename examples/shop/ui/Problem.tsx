export function Problem({ error }: { error: { message?: string } | null | undefined }) {
  if (!error) return null
  return (
    <span className="problem" role="alert">
      {error.message}
    </span>
  )
}
