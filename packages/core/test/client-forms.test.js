import '#support/agent-chunk.js'
import { container, drainQueues, failure, pause, success, useAgent } from '#support/host.js'
import { press } from '#support/person.js'
import { HOSTS } from '#support/hostless.js'
import { createFormTool } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const { listTools, callTool } = createClient()
const names = async () => (await listTools()).map((tool) => tool.name)
const refusal = (text) => failure(expect.stringMatching(`^The tool did not run: .*${text}`))

describe.each(HOSTS)('a form, %s', (_, prepare) => {
  beforeEach(() => prepare())

  function offerForm(options) {
    const parent = container()
    parent.innerHTML = '<form><input name="text" required><button>Send</button></form>'
    const execute = vi.fn(async (data, { source }) => {
      await pause()
      return `${source} ${data.get('text')}`
    })
    const all = { name: 'send', description: 'Sends.', autoSubmit: true, execute, ...options }
    const { stop, update } = createFormTool(parent.firstChild, all)
    onTestFinished(stop)
    return { form: parent.firstChild, execute, change: (more) => update({ ...all, ...more }) }
  }

  test('is listed with its fields, and answers each of two calls', async () => {
    offerForm()
    await expect.poll(listTools).toMatchObject([{ inputSchema: { required: ['text'] } }])
    const answers = await Promise.all(['a', 'b'].map((text) => callTool('send', { text })))
    expect(answers).toEqual([success('agent a'), success('agent b')])
  })

  test('refuses a call from a stale list', async () => {
    const { execute, change } = offerForm({ actsOn: 1 })
    await expect.poll(names).toEqual(['send'])
    const [stale] = await listTools()
    change({ actsOn: 2 })
    expect(await callTool(stale, { text: 'a' })).toEqual(refusal('List the tools again'))
    expect(execute).not.toHaveBeenCalled()
  })

  test('waits for its person, and fails for an invalid field', async () => {
    const { form, change } = offerForm({ autoSubmit: false })
    await expect.poll(names).toEqual(['send'])
    const answer = callTool('send', { text: 'a' })
    await expect.poll(() => form.elements.text.value).toBe('a')
    await drainQueues()
    await press(form.querySelector('button'))
    expect(await answer).toEqual(success('agent a'))

    change({ autoSubmit: true })
    await drainQueues()
    expect(await callTool('send', { text: '' })).toMatchObject({ isError: true })
  })
})
