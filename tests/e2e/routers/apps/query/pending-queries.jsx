import { useIsFetching } from '@tanstack/react-query'
import { useWebMCPPending } from '@webmcp/react'

export function PendingQueries() {
  useWebMCPPending(useIsFetching() > 0)
  return null
}
