import { useWebMCP, useWebMCPForm } from '@webmcp/react'
import { useState } from 'react'
import { ADD, PAY, WHERE } from '../tools.js'

function Payment({ onPaid }) {
  const [isGift, setIsGift] = useState(false)
  const { ref, isExecuting } = useWebMCPForm({
    ...PAY,
    execute() {
      onPaid()
      return { isGift }
    },
  })

  return (
    <form ref={ref}>
      <input
        name="gift"
        type="checkbox"
        checked={isGift}
        disabled={isExecuting}
        onChange={(event) => setIsGift(event.target.checked)}
      />
      <button>Pay</button>
    </form>
  )
}

function Cart({ onPaid }) {
  const [count, setCount] = useState(0)
  useWebMCP({ ...ADD, execute: ({ quantity }) => setCount(count + quantity) })

  return (
    <main>
      <output>{count}</output>
      <Payment onPaid={onPaid} />
    </main>
  )
}

export function App() {
  const [isPaid, setIsPaid] = useState(false)
  useWebMCP({ ...WHERE, execute: () => 'before the edit' })
  return isPaid ? <p>Thank you</p> : <Cart onPaid={() => setIsPaid(true)} />
}
