'use client'

import { useWebMCPPending } from '@webmcp/react'

export default function Loading() {
  useWebMCPPending(true)
  return <p role="status">Loading…</p>
}
