'use client'

import { useWebMCP, useWebMCPForm } from '@webmcp/react'
import { pay, PAY, WHERE } from '../../tools.js'

export function Payment() {
  useWebMCP({ ...WHERE, execute: () => 'checkout' })
  const { ref, isSupported } = useWebMCPForm({
    ...PAY,
    execute: pay,
  })

  return (
    <form ref={ref}>
      <p id="support">{isSupported ? 'supported' : 'no agent'}</p>
      <input name="payer" />
      <button>Pay</button>
    </form>
  )
}
