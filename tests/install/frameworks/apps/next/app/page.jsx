'use client'

import { useWebMCP } from '@webmcp/react'
import Link from 'next/link'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { ADD, CHECK_OUT, WHERE } from '../tools.js'

export default function Shop() {
  const router = useRouter()
  const [count, setCount] = useState(0)
  const { isSupported } = useWebMCP({
    ...ADD,
    execute: ({ quantity }) => setCount(count + quantity),
  })
  useWebMCP({ ...WHERE, execute: () => 'shop' })
  useWebMCP({
    ...CHECK_OUT,
    async execute() {
      router.push('/checkout')
      await new Promise((resolve) => setTimeout(resolve, 300))
      return 'left the shop'
    },
  })

  return (
    <main>
      <p id="support">{isSupported ? 'supported' : 'no agent'}</p>
      <output>{count}</output>
      <Link href="/checkout">Checkout</Link>
    </main>
  )
}
