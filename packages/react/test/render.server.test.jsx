import { useWebMCP, useWebMCPForm } from '@webmcp/react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'

test('a server renders the idle state, with no timer and no warning', () => {
  const spies = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(console, 'error')]
  function Page() {
    const options = { name: 'tool', description: 'A tool.', execute() {} }
    const { status, isSupported } = useWebMCP(options)
    const { ref, isAwaitingUser } = useWebMCPForm(options)
    return <form ref={ref}>{`${status} ${isSupported} ${isAwaitingUser}`}</form>
  }
  expect(renderToString(<Page />)).toBe('<form>idle false false</form>')
  for (const spy of spies) expect(spy).not.toHaveBeenCalled()
})
