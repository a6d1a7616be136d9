import { callForText, container, toolNames, useAgent } from '#support/host.js'
import { useWebMCPForm } from '@webmcp/react'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Activity, isReact18 } from './versions.js'

useAgent()

function Form({ action, execute = () => 'sent' }) {
  const { ref } = useWebMCPForm({ name: 'send', description: 'Sends.', autoSubmit: true, execute })
  return (
    <form ref={ref} action={action}>
      <input name="text" defaultValue="hi" />
      <button>Send</button>
    </form>
  )
}

function render(element) {
  const target = container()
  const root = createRoot(target)
  onTestFinished(() => root.unmount())
  const rerender = (next) => flushSync(() => root.render(next))
  rerender(element)
  return { rerender, target }
}

test('a person can submit on any host', () => {
  const execute = vi.fn()
  render(<Form execute={execute} />)
    .target.querySelector('button')
    .click()
  expect(execute.mock.calls.map(([data]) => [...data])).toEqual([[['text', 'hi']]])
})

test.runIf(Activity)('a form hidden by Activity is no tool, and returns', async () => {
  const page = (mode) => (
    <Activity mode={mode}>
      <Form />
    </Activity>
  )
  const { rerender } = render(page('visible'))
  await expect.poll(toolNames).toEqual(['send'])
  rerender(page('hidden'))
  await expect.poll(toolNames).toEqual([])
  rerender(page('visible'))
  await expect.poll(toolNames).toEqual(['send'])
})

test.skipIf(isReact18)(
  'with <form action> the agent is answered, and the developer told the cure',
  async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const action = vi.fn()
    render(<Form action={action} />)
    await expect.poll(toolNames).toEqual(['send'])
    vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(await callForText('send')).toMatch(/may have run.*took the submit/)
    expect(action).toHaveBeenCalledOnce()
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Use useWebMCPAction')]])
  },
)

test('an inline ref, which React clears on each render, ends no call', async () => {
  function Merged() {
    const [text, setText] = useState('')
    const execute = (data) => data.get('text')
    const { ref } = useWebMCPForm({
      name: 'send',
      description: 'Sends.',
      autoSubmit: true,
      execute,
    })
    return (
      <form ref={(form) => ref(form)}>
        <input name="text" value={text} onChange={({ target }) => setText(target.value)} />
      </form>
    )
  }
  render(<Merged />)
  await expect.poll(toolNames).toEqual(['send'])
  expect(await callForText('send', { text: 'hi' })).toBe('hi')
})
