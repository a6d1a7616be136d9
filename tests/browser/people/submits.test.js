// What a person who has no agent meets in a form that has `execute`.
import { observed } from '#support/calls.js'
import { pause, turns, useAgent } from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { catchSending, formOf, query, SETUPS, start } from './forms.js'

useAgent()

const FORM = '<form method="post"><input name="text" value="hi"><button>Send</button></form>'
const press = (form) => userEvent.click(form.querySelector('button'))

function circular() {
  const value = {}
  return Object.assign(value, { value })
}

async function readResponse() {
  const response = new Response('{}')
  return { data: await response.json(), response }
}

const SUCCESSES = {
  'a Response that it has read': async () => (await readResponse()).response,
  'data with its Response': readResponse,
  'a circular value': circular,
  'an open stream': () => new Response(new ReadableStream()),
  'a redirect': () => new Response(null, { status: 304 }),
}

describe.each(SETUPS)('%s', (name, setUp) => {
  async function offer(html, options) {
    const form = formOf(html)
    const [calls, onError] = [observed(), vi.fn()]
    const execute = vi.fn(options?.execute)
    const tool = await start(setUp(), form, { onError, ...options, execute })
    const saved = () => execute.mock.calls.map(([data]) => query(data))
    return { form, tool, calls, onError, saved, sent: catchSending() }
  }

  test.each(Object.keys(SUCCESSES))('an execute that returns %s succeeds', async (kind) => {
    const { form, calls, onError } = await offer(FORM, { execute: SUCCESSES[kind] })
    form.requestSubmit()
    await expect.poll(() => calls).toMatchObject([{ source: 'person', outcome: 'ok' }])
    expect(onError).not.toHaveBeenCalled()
  })

  test('onError gets the body of a 422', async () => {
    const execute = () => new Response('Email is taken', { status: 422 })
    const { form, onError } = await offer(FORM, { execute })
    form.requestSubmit()
    await expect.poll(() => onError.mock.calls[0]?.[0].message).toMatch(/422.*Email is taken/)
  })

  test('a listener that closes the form and moves on does not lose the save, or misplace it', async () => {
    const { form, tool, saved } = await offer(FORM, { actsOn: 1 })
    const next = vi.fn()
    form.parentElement.addEventListener('submit', () => {
      tool.update({ name: 'send', description: 'Sends.', actsOn: 2, execute: next })
      tool.stop()
      form.remove()
    })
    await press(form)
    expect([saved(), next.mock.calls]).toEqual([['text=hi'], []])
  })

  test('a page that cancels, validates and then calls form.submit() leads to execute', async () => {
    const { form, saved, sent } = await offer(FORM)
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      void pause().then(() => form.submit())
    })
    await press(form)
    await expect.poll(saved).toEqual(['text=hi'])
    expect(sent).toEqual([])
  })

  test('an execute may have the browser send the form', async () => {
    const { form, saved, sent } = await offer(FORM, { execute: () => form.submit() })
    await press(form)
    await expect.poll(() => sent).toMatchObject([{ data: 'text=hi' }])
    expect(saved()).toHaveLength(1)
  })

  test('a stopped submit of a form in a dialog is not lost', async () => {
    const { form, saved } = await offer(`<dialog open>${FORM.replace('post', 'dialog')}</dialog>`)
    form.addEventListener('submit', (event) => event.stopImmediatePropagation())
    await press(form)
    await expect.poll(saved).toEqual(['text=hi'])
  })

  // With GET, since Chromium gives a navigation the data that the form has later, not what it sends.
  const OWNED = `<form action="/save"><fieldset><input name="text" value="hi">
    <button name="do" value="publish" formaction="/publish">Send</button></fieldset></form>`

  async function offerOwned(wait) {
    async function execute(_, { forwardSubmit }) {
      if (wait) await pause()
      void forwardSubmit()
    }
    const page = await offer(OWNED, { ownsSubmit: true, resetOnSuccess: true, execute })
    page.form.elements.text.value = 'typed'
    page.tool.subscribe(({ isExecuting }) => (page.form.firstChild.disabled = isExecuting))
    return page
  }

  test.each([false, true])('forwardSubmit gives the page one submit (late: %s)', async (wait) => {
    const { form, sent, calls } = await offerOwned(wait)
    const heard = []
    form.parentElement.addEventListener('submit', (event) => {
      event.preventDefault()
      heard.push(query(new FormData(form, event.submitter)))
    })
    await press(form)
    await expect.poll(() => calls.length).toBe(1)
    await turns()
    expect([heard, sent]).toEqual([['text=typed&do=publish'], []])
  })

  test.each([false, true])(
    'or has the browser send it, with its button (late: %s)',
    async (wait) => {
      const { form, sent, saved } = await offerOwned(wait)
      await press(form)
      await expect
        .poll(() => sent)
        .toEqual([{ pathname: '/publish', data: 'text=typed&do=publish' }])
      expect([saved().length, form.getAttribute('action')]).toEqual([1, '/save'])
    },
  )

  test('development warns once that a cancelled submit skips execute', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const toolName = name.replace(/\W+/g, '_')
    const html = FORM.replace('<form', '<form onsubmit="return false"')
    const { form, saved } = await offer(html, { name: toolName })
    form.requestSubmit()
    form.requestSubmit()
    const warnings = () => warn.mock.calls.flat().filter((text) => text.includes(toolName))
    await expect
      .poll(warnings)
      .toEqual([expect.stringMatching(/drop the preventDefault.*drop execute/)])
    expect(saved()).toEqual([])
  })
})
