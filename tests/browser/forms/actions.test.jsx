import {
  agent,
  callForText,
  deferred,
  drainQueues,
  failure,
  pause,
  success,
  useAgent,
} from '#support/host.js'
import { requireConfirmation, useWebMCPAction } from '@webmcp/react'
import { Component, useActionState } from 'react'
import { useFormStatus } from 'react-dom'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { render } from './react.jsx'

useAgent()

function Send() {
  return <button>{useFormStatus().pending ? 'Sending' : 'Send'}</button>
}

function WithState({ save, options, onSubmit }) {
  const { ref, action } = useWebMCPAction(save, options)
  const [state, formAction] = useActionState(action, { count: 0 })
  return (
    <form ref={ref} action={formAction} onSubmit={onSubmit}>
      <input name="text" />
      <Send />
      <output>{JSON.stringify(state)}</output>
    </form>
  )
}

function Plain({ save, options }) {
  const { ref, action } = useWebMCPAction(save, options)
  return (
    <form ref={ref} action={action}>
      <input name="text" />
      <Send />
    </form>
  )
}

class Boundary extends Component {
  state = {}
  // Next's own boundary takes a redirect for no error.
  static getDerivedStateFromError = (error) => (error.digest ? { redirect: '/done' } : { error })
  render() {
    const { error, redirect } = this.state
    return error || redirect ? <p>{error?.message ?? redirect}</p> : this.props.children
  }
}

async function offer(action, more, { Form = WithState, onSubmit } = {}) {
  const save = vi.fn(action)
  const options = { name: 'send', description: 'Sends.', autoSubmit: true, ...more }
  const find = render(
    <Boundary>
      <Form save={save} options={options} onSubmit={onSubmit} />
    </Boundary>,
    { onCaughtError() {} },
  )
  await agent.waitForTool('send')
  return { save, find }
}

const count = (state, data) => ({ count: state.count + 1, text: data.get('text') })

test('the agent gets the new state, once it is on the page', async () => {
  const { find } = await offer((...args) => pause().then(() => count(...args)))
  for (const [index, text] of ['a', 'b'].entries()) {
    const state = JSON.stringify({ count: index + 1, text })
    expect(await agent.callTool('send', { text })).toEqual(success(state))
    expect([find('output').textContent, find('input').value]).toEqual([state, ''])
  }
})

test.each([
  ['a person', async (find) => await userEvent.click(find('button')), []],
  ['an agent', () => agent.callTool('send', { text: 'a' }), []],
  [
    'a confirmed call',
    () => agent.callTool('send'),
    [requireConfirmation('Sure?', { ask: () => pause().then(() => true) })],
  ],
])('useFormStatus is pending for %s', async (_, submit, middleware) => {
  const work = deferred()
  const onSubmit = vi.fn()
  const { save, find } = await offer(() => work.promise, { middleware }, { onSubmit })
  const submitted = submit(find)
  await expect.poll(() => find('button').textContent).toBe('Sending')
  work.resolve({})
  await submitted
  await expect.poll(() => find('button').textContent).toBe('Send')
  expect([save.mock.calls.length, onSubmit.mock.calls.length]).toEqual([1, 1])
})

test.each([
  [{ error: 'Offline' }, 'Offline'],
  [{ errors: { text: ['Too short.'] } }, 'Some fields are invalid.\ntext: Too short.'],
  [{ success: false, message: 'Sold out' }, 'Sold out'],
  [{ ok: false }, 'The action failed.'],
])('the state %j is a failure', async (state, message) => {
  const { find } = await offer(() => state, { onError() {} })
  expect(await agent.callTool('send')).toEqual(failure(message))
  expect(find('output').textContent).toBe(JSON.stringify(state))
})

test('empty errors are a success, and errorOf reads any other shape', async () => {
  const state = { error: null, errors: { text: [] }, message: 'Saved' }
  await offer((_, data) => (data.get('text') ? 'No' : state), {
    onError() {},
    formatOutput: ({ message }) => message,
  })
  expect(await agent.callTool('send')).toEqual(success('Saved'))

  const options = {
    name: 'other',
    description: 'Sends.',
    autoSubmit: true,
    errorOf: (text) => text,
    onError() {},
  }
  render(<Plain save={() => 'Closed'} options={options} />)
  await agent.waitForTool('other')
  expect(await agent.callTool('other')).toEqual(failure('Closed'))
})

test('a throw reaches both the agent and the error boundary', async () => {
  const { find } = await offer(() => Promise.reject(new Error('Offline')), { onError() {} })
  expect(await agent.callTool('send')).toEqual(failure('Offline'))
  await expect.poll(() => find('p')?.textContent).toBe('Offline')
})

test("Next's redirect is a success", async () => {
  const redirect = Object.assign(new Error('NEXT_REDIRECT'), {
    digest: 'NEXT_REDIRECT;push;/done;307;',
  })
  await offer(() => Promise.reject(redirect))
  expect(await agent.callTool('send')).toEqual(success(expect.stringContaining('Submitted')))
})

test('an action without state answers with what it returns', async () => {
  await offer(async (data) => `Sent ${data.get('text')}`, {}, { Form: Plain })
  expect(await callForText('send', { text: 'a' })).toBe('Sent a')
})

test('a declined call never reaches the action', async () => {
  const middleware = [requireConfirmation('Sure?', { ask: () => false })]
  const { save } = await offer(count, { middleware })
  expect(await callForText('send')).toMatch(/declined/)
  expect(save).not.toHaveBeenCalled()
})

test('a submit that the page prevents is no success', async () => {
  const { save } = await offer(
    count,
    { onError() {} },
    { onSubmit: (event) => event.preventDefault() },
  )
  expect(await agent.callTool('send')).toEqual(failure(expect.stringContaining('did not run')))
  expect(save).not.toHaveBeenCalled()
})

test("a call during a person's action gets its own outcome", async () => {
  const work = deferred()
  const { save, find } = await offer((...args) => work.promise.then(() => count(...args)))
  await userEvent.fill(find('input'), 'person')
  await userEvent.click(find('button'))
  const answer = callForText('send', { text: 'agent' })
  await expect.poll(() => find('form').hasAttribute('data-webmcp-active')).toBe(true)
  await drainQueues()
  work.resolve()
  expect(JSON.parse(await answer)).toEqual({ count: 2, text: 'agent' })
  expect(save).toHaveBeenCalledTimes(2)
})
