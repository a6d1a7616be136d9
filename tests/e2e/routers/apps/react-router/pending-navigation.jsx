import { useWebMCPPending } from '@webmcp/react'
import { useNavigation } from 'react-router'

export function PendingNavigation() {
  useWebMCPPending(useNavigation().state !== 'idle')
  return null
}
