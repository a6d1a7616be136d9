// What Chromium does with a form tool, with no SDK in between. That is why core takes the name over.
import { agent, container, toolNames, useAgent } from '#support/host.js'
import { expect, test, vi } from 'vitest'

useAgent()

async function offerForm(onSubmit) {
  const parent = container()
  parent.innerHTML = `<form toolname="send" tooldescription="Sends." toolautosubmit>
    <input name="text"><input name="gift" type="checkbox"><button>Send</button></form>`
  const form = parent.firstChild
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    onSubmit(event, form)
  })
  await agent.waitForTool('send')
  return form
}

const outcomeOf = (args = { text: 'hi' }) => agent.callTool('send', args).catch(() => 'lost')

test('an agent needs respondWith', async () => {
  const onSubmit = vi.fn()
  await offerForm(onSubmit)
  expect(await outcomeOf()).toBe('lost')
  expect(onSubmit.mock.calls[0][0].agentInvoked).toBe(true)
})

test('a form holds its name against a script', async () => {
  await offerForm(() => {})
  const register = async () =>
    document.modelContext.registerTool({ name: 'send', description: 'Sends.', execute() {} })
  await expect(register()).rejects.toMatchObject({ name: 'InvalidStateError' })
  expect(await toolNames()).toEqual(['send'])
})
