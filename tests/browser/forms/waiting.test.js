// A form that waits is approved only by the person, and only for the record that was filled.
import {
  agent,
  callForText,
  drainQueues,
  failure,
  pause,
  success,
  textOf,
  useAgent,
} from '#support/host.js'
import { createFormTool } from '@webmcp/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { formOf } from '../people/forms.js'
import { echo, offerMarkup } from './markup.js'

useAgent()

const FIELDS = '<input type="hidden" name="user_id" value="1"><input name="name" value="Ada">'
const saying = (pattern) => failure(expect.stringMatching(pattern))

describe.each(['with execute', 'as it is'])('%s', (kind) => {
  async function fill(around = '<div>', fields = FIELDS) {
    const form = formOf(
      `${around}<form>${fields}<button>Save</button></form><button id="next">Next</button>`,
    )
    const saved = []
    const save = (data) => saved[saved.push(echo(data)) - 1]
    if (kind === 'as it is') {
      form.addEventListener('submit', (event) => {
        event.preventDefault()
        const result = save(new FormData(form))
        if (event.agentInvoked) event.respondWith(Promise.resolve(result))
      })
    }
    const execute = kind === 'as it is' ? undefined : save
    const tool = createFormTool(form, { name: 'send', description: 'Sends.', execute })
    onTestFinished(tool.stop)
    await agent.waitForTool('send')
    const answer = agent.callTool('send', { name: 'Grace' })
    await expect.poll(() => tool.getSnapshot().isAwaitingUser).toBe(true)
    const { name, user_id: id } = form.elements
    return {
      form,
      name,
      id,
      answer,
      saved,
      button: form.querySelector('button'),
      next: form.nextSibling,
    }
  }

  test("an autosave is no approval, even after the person's typing", async () => {
    const { form, name, button, answer, saved } = await fill()
    await userEvent.type(name, ' H')
    await pause()
    form.requestSubmit()
    button.click()
    await drainQueues()
    expect(saved).toEqual([])
    await userEvent.type(name, '{Enter}')
    expect(textOf(await answer)).toMatch(/^user_id=1&name=Grace\+H.*person.*name/s)
    expect(saved).toHaveLength(1)
  })

  test('a shortcut of the page that submits is approval', async () => {
    const { form, name, answer } = await fill()
    name.onkeydown = ({ key }) => key === 's' && form.requestSubmit()
    await userEvent.type(name, '{Control>}s{/Control}')
    expect(await answer).toEqual(success('user_id=1&name=Grace'))
  })

  test('a dialog that a kit hides has been declined, and its next use is the person’s', async () => {
    const { form, name, button, answer, saved } = await fill('<div role="dialog">')
    form.parentElement.style.display = 'none'
    expect(await answer).toEqual(saying(/did not run.*declined/))
    expect(name.value).toBe('Ada')
    form.parentElement.style.display = ''
    await userEvent.click(button)
    expect(saved).toEqual(['user_id=1&name=Ada'])
  })

  test.each([
    ['its values', ({ name }) => (name.value = 'Linus'), 'user_id=1&name=Linus'],
    ['its hidden id', ({ id }) => (id.value = '2'), 'user_id=2&name=Grace'],
    ['the address', () => history.replaceState(null, '', '#2'), 'user_id=1&name=Grace'],
  ])('a move to the next record, seen by %s, ends the call with no undo', async (_, move, sent) => {
    const { href } = location
    onTestFinished(() => history.replaceState(null, '', href))
    const page = await fill()
    page.next.onclick = () => move(page)
    await userEvent.click(page.next)
    await userEvent.click(page.button)
    expect(await page.answer).toEqual(saying(/did not run.*another record/))
    await drainQueues()
    expect([page.saved, echo(new FormData(page.form))]).toEqual([[sent], sent])
  })

  test("a change that follows from the person's edit is no move", async () => {
    const { form, name, button, answer } = await fill(
      '<div>',
      `${FIELDS}<input name="same" type="checkbox">`,
    )
    form.elements.same.onchange = () => (name.value = 'As above')
    await userEvent.click(form.elements.same)
    await userEvent.click(button)
    expect(textOf(await answer)).toMatch(/^user_id=1&name=As\+above.*name: "As above"/s)
  })
})

describe("a submit that the page's own script cancels", () => {
  const FORM = '<form><input name="text"><button>Send</button></form>'

  test.each([true, false])(
    'may have been sent, and keeps its values (autoSubmit: %s)',
    async (autoSubmit) => {
      vi.spyOn(console, 'warn').mockImplementation(() => {})
      const { form, find, fill, execute } = await offerMarkup(FORM, { autoSubmit, onError() {} })
      form.addEventListener('submit', (event) => event.preventDefault())
      const { answer } = autoSubmit
        ? { answer: agent.callTool('send', { text: 'hi' }) }
        : await fill({ text: 'hi' })
      if (!autoSubmit) await userEvent.click(find('button'))
      expect(await answer).toEqual(saying(/may have run.*page's own script took the submit/))
      expect([form.text.value, execute.mock.calls]).toEqual(['hi', []])
    },
  )

  test("is answered by the page's respondWith", async () => {
    const { form, execute } = await offerMarkup(FORM)
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      event.respondWith(Promise.resolve('Sent by the page'))
    })
    expect(await callForText('send', { text: 'hi' })).toBe('Sent by the page')
    expect(execute).not.toHaveBeenCalled()
  })

  test("is still the agent's if the page validates and calls form.submit()", async () => {
    const { form, execute } = await offerMarkup(FORM)
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      queueMicrotask(() => form.submit())
    })
    expect(await callForText('send', { text: 'hi' })).toBe('text=hi')
    expect(execute.mock.calls).toMatchObject([[{}, { source: 'agent' }]])
  })

  test("does not come back later as the person's own", async () => {
    const { form, execute } = await offerMarkup(FORM, { onError() {} })
    form.addEventListener('submit', (event) => event.preventDefault())
    await agent.callTool('send', { text: 'hi' })
    form.submit()
    await drainQueues()
    expect(execute).not.toHaveBeenCalled()
  })
})

test('with execute, Back is never pressed, and the answer names one of several buttons', async () => {
  await offerMarkup(
    '<form><input name="text"><button formnovalidate>Back</button><button>Find</button><button>Register</button></form>',
  )
  expect(await callForText('send', { text: 'hi' })).toMatch(/button that was pressed is "Find"/)
})
