// How the inspector logs a form's calls.
import { container, useAgent } from '#support/host.js'
import { HOSTS } from '#support/hostless.js'
import { mount } from '#support/inspector.js'
import { press } from '#support/person.js'
import { createFormTool, offerForms } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { page } from 'vitest/browser'

useAgent()

beforeEach(() => page.viewport(1000, 700))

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
    await press(form.querySelector('button'))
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

  test('that the person declines gives them their own draft back', async () => {
    const form = await offerForm()
    form.insertAdjacentHTML('beforeend', '<button type="button" data-webmcp-decline>No</button>')
    form.elements.text.value = 'My draft'
    const { texts } = mount()
    const answer = client.callTool('send', { text: 'Hi' })
    await expect.poll(() => texts('.waiting')[0]).toMatch('the person')
    await press(form.lastChild)
    expect((await answer).content[0].text).toMatch('the person declined')
    expect(form.elements.text.value).toBe('My draft')
  })

  test("logs a person's submit without what they typed", async () => {
    const form = await offerForm()
    const { texts } = mount()
    form.elements.text.value = 'secret'
    form.requestSubmit()
    await expect
      .poll(() => texts('.call pre'))
      .toEqual(['{\n  "text": "(not shown)"\n}', '(not shown)'])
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

describe('a form as it is', () => {
  async function openRow(html) {
    container().innerHTML = `<form toolname="add" tooldescription="Adds." toolautosubmit>${html}</form>`
    onTestFinished(offerForms({ omit: ['cost'] }))
    const panel = mount()
    await expect.poll(() => panel.texts('.tool .badge')).toEqual(['live'])
    panel.find('.tool').open = true
    await expect.poll(() => panel.find('.submission')).not.toBe(null)
    return panel
  }

  test.each([
    ['<button formnovalidate>Back</button><button>Save</button>', 'presses "Save"'],
    ['<button>Go</button><button>Save</button>', 'waits for the person, since "Go" or "Save"'],
    ['<button type="button">Save</button>', 'is refused'],
    ['<button>Go</button><button type="button" data-webmcp-submit>OK</button>', 'presses "OK"'],
  ])('with %s says that a call %s', async (buttons, expected) => {
    const { texts } = await openRow(`<input name="text">${buttons}`)
    expect(texts('.submission')[0]).toContain(`A call ${expected}`)
  })

  test('lists each visible field that it does not offer, with the reason', async () => {
    const { texts } = await openRow(`
      <label>Name <input name="name"></label><input type="hidden" name="id"><input name="x" hidden>
      <label>Cost <input name="cost"></label>
      <label>Number <input name="number" readonly></label>
      <label>Plan <select name="plan" disabled><option>Free</select></label>
      <label>Photo <input name="photo" type="file"></label>
      <div contenteditable aria-label="Notes">None</div>
      <input><button>Save</button>`)
    expect(texts('.form li')).toEqual([
      'Cost: The option omit names it.',
      'Number: It is read-only.',
      'Plan: It is disabled.',
      '<input>: It has neither a name nor a label.',
      'Photo: An agent cannot choose a file.',
      'Notes: It is a rich text editor, which needs the option fill.',
    ])
  })
})
