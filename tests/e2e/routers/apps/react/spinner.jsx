import { useWebMCPPending } from '@webmcp/react'

export function Spinner() {
  useWebMCPPending(true)
  return <p role="status">Loading…</p>
}
