// How the inspector logs a form's calls.
import { container, useAgent } from '#support/host.js'
import { HOSTS } from '#support/hostless.js'
import { mount } from '#support/inspector.js'
import { createFormTool } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'

useAgent()

const client = createClient()

describe.each(HOSTS.slice(0, 2))('a form, %s', (_, prepare) => {
  beforeEach(() => prepare())

  async function offerForm(execute = () => 'Sent') {
    const parent = container()
    parent.innerHTML = '<form><input name="text"><button>Send</button></form>'
    const options = { name: 'send', description: 'Sends.', execute }
    onTestFinished(createFormTool(parent.firstChild, options).stop)
    await expect.poll(client.listTools).toHaveLength(1)
    return parent.firstChild
  }

  test('is logged once, from when it waits, with its fields as an object', async () => {
    const form = await offerForm()
    const { texts } = mount()
    const answer = client.callTool('send', { text: 'Hi' })
    await expect
      .poll(() => texts('.waiting'))
      .toEqual(['Waiting for the person to submit the form.'])
    form.querySelector('button').click()
    await answer
    await expect.poll(() => texts('.call pre')).toEqual(['{\n  "text": "Hi"\n}', 'Sent'])
    expect(texts('.source')).toEqual(['agent'])
  })

  test('that is reset while it waits ends its entry', async () => {
    const form = await offerForm()
    const { texts } = mount()
    const answer = client.callTool('send', { text: 'Hi' })
    await expect.poll(() => texts('.waiting')[0]).toMatch('the person')
    form.reset()
    expect(await answer).toMatchObject({ isError: true })
    await expect.poll(() => texts('.call .badge')).toEqual(['failed'])
  })

  test("logs a person's submit without what they typed", async () => {
    const form = await offerForm()
    const { texts } = mount()
    form.elements.text.value = 'secret'
    form.requestSubmit()
    await expect.poll(() => texts('.call pre')).toEqual(['{\n  "text": "(not shown)"\n}', 'Sent'])
    expect(texts('.source')).toEqual(['person'])
  })

  test.each([
    ['My secret', (text) => `Thanks for ${text.toUpperCase()}`],
    ['4111 1111 1111 9876', (text) => ({ card: text.slice(-4) })],
    ['a"b', (text) => ({ text })],
  ])("leaves out a result that repeats the person's %s", async (typed, answer) => {
    const form = await offerForm((data) => answer(data.get('text')))
    const { texts } = mount()
    form.elements.text.value = typed
    form.requestSubmit()
    await expect.poll(() => texts('.call pre')[1]).toMatch(/^\(not shown/)
  })
})
