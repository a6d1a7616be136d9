import { useWebMCP } from '@webmcp/react/lazy'
import { useState } from 'react'

export function Counter() {
  const [count, setCount] = useState(0)
  useWebMCP({
    name: 'add',
    description: 'Adds to the counter.',
    inputSchema: { type: 'object', properties: { by: { type: 'integer' } }, required: ['by'] },
    execute({ by }) {
      setCount(count + by)
      return `The counter is at ${count + by}.`
    },
  })
  return <button onClick={() => setCount(count + 1)}>{count}</button>
}
