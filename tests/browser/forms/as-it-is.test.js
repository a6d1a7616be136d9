// Forms with no `execute`: which are offered, which button is pressed, and when middleware runs.
import { gate } from '#support/calls.js'
import {
  agent,
  callForText,
  container,
  drainQueues,
  failure,
  toolNames,
  useAgent,
} from '#support/host.js'
import { replaceHost } from '#support/hostless.js'
import { unloadLazyEntries } from '#support/lazy.js'
import { createScope, offerForms, pinned, requireConfirmation } from '@webmcp/core'
import * as lazy from '@webmcp/core/lazy'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { catchSending, formOf } from '../people/forms.js'
import { FORM_ENTRIES } from './entries.jsx'
import { AUTO, FIELD, offerForm, offerPage, post, WAITING } from './marked.js'
import { isWaiting } from './markup.js'

useAgent()

const ARGS = { email: 'ada@example.com' }
const saying = (pattern) => failure(expect.stringMatching(pattern))
const respond = (event) =>
  event.respondWith(Promise.resolve(event.submitter?.textContent ?? 'none'))
const silenceWarnings = () => vi.spyOn(console, 'warn').mockImplementation(() => {})

async function fillAndWait() {
  const answer = agent.callTool('send', ARGS)
  await expect.poll(isWaiting).toBe(true)
  return { answer }
}

test.each(FORM_ENTRIES)(
  '$name: a form with no execute is left to its own handler',
  async ({ offer }) => {
    const order = await offer({ autoSubmit: true, execute: undefined })
    const heard = []
    order.find('section').addEventListener('submit', (event) => {
      heard.push([event.defaultPrevented, !!event.agentInvoked, order.values().text])
      event.preventDefault()
      void post()
    })
    expect(await callForText('order', { text: 'Ada' })).toMatch(/"Buy".*\(200\)/s)
    await userEvent.click(order.find('button'))
    expect(heard).toEqual([
      [false, true, 'Ada'],
      [false, false, 'Ada'],
    ])
  },
)

describe('offerForms', () => {
  test('follows the attributes, and gives the name back when it stops', async () => {
    const { form, parent, stop } = await offerForm(respond)
    // The browser's own tool would not refuse this.
    expect(await agent.callTool('send', { nope: 1 })).toEqual(saying(/nope/))

    form.setAttribute('toolname', 'add')
    form.setAttribute('tooldescription', 'Adds.')
    await expect.poll(agent.listTools).toMatchObject([{ name: 'add', description: 'Adds.' }])
    expect(await agent.callTool('add', { nope: 1 })).toEqual(saying(/nope/))
    form.removeAttribute('toolname')
    await expect.poll(toolNames).toEqual([])

    parent.insertAdjacentHTML('beforeend', `<form ${AUTO}>${FIELD}<button>Later</button></form>`)
    await agent.waitForTool('send')
    expect(await callForText('send', ARGS)).toBe('Later')
    stop()
    const attributes = [...parent.lastChild.attributes].map(({ name, value }) => [name, value])
    expect(Object.fromEntries(attributes)).toEqual({
      toolname: 'send',
      tooldescription: 'Sends.',
      toolautosubmit: '',
    })
  })

  test('called twice, it offers a form once, until both have stopped', async () => {
    const stopSecond = offerForms()
    const { handler } = await offerForm(respond)
    stopSecond()
    expect(await callForText('send', ARGS)).toBe('Save')
    expect(handler).toHaveBeenCalledOnce()
  })

  test('refuses a name that several forms on screen share, and a form that is not on screen', async () => {
    const row = `<form ${AUTO}><button>Delete</button></form>`
    const { parent, form, handler } = await offerPage(row + row)
    expect(await agent.callTool('send')).toEqual(saying(/did not run.*several forms/))
    parent.lastChild.remove()
    form.style.display = 'none'
    expect(await agent.callTool('send')).toEqual(saying(/did not run.*not on screen/))
    expect(handler).not.toHaveBeenCalled()
  })

  test('a pinned scope binds its forms', async () => {
    const scope = createScope({ actsOn: pinned({ user: 1 }) })
    onTestFinished(scope.stop)
    await offerForm(respond, { scope })
    expect(await agent.callTool('send', { ...ARGS, user: 2 })).toEqual(saying(/did not run/))
    expect(await callForText('send', { ...ARGS, user: 1 })).toBe('Save')
  })

  test("from a lazy entry, the browser's own tool is never offered in place of ours", async () => {
    const parent = container()
    unloadLazyEntries()
    parent.innerHTML = `<form ${AUTO}>${FIELD}</form>`
    onTestFinished(lazy.offerForms())
    expect(parent.firstChild.getAttribute('toolname')).toBe('')
    await expect.poll(toolNames).toEqual(['send'])
    expect(await agent.callTool('send', { nope: 1 })).toEqual(saying(/nope/))
  })

  test('from a lazy entry with no host, nothing is attached, changed or wrapped', async () => {
    replaceHost()
    unloadLazyEntries()
    const parent = container()
    parent.innerHTML = `<form ${AUTO}>${FIELD}</form><form>${FIELD}</form>`
    const before = [parent.innerHTML, fetch]
    const listen = vi.spyOn(EventTarget.prototype, 'addEventListener')
    onTestFinished(lazy.offerForms())
    onTestFinished(lazy.createFormTool(parent.lastChild, { name: 'a', description: 'A.' }).stop)
    await drainQueues()
    expect(listen.mock.calls.filter(([type]) => /submit|formdata|click/.test(type))).toEqual([])
    expect([parent.innerHTML, fetch]).toEqual(before)
  })
})

describe('the button', () => {
  test.each([
    ['<button formnovalidate>Back</button><button>Next</button>', 'Next'],
    ['<button>Find address</button><button data-webmcp-submit>Register</button>', 'Register'],
    [
      '<select><button><selectedcontent></selectedcontent></button><option>a</option></select><button>Go</button>',
      'Go',
    ],
    ['<button hidden>Narrow</button><button>Wide</button>', 'Wide'],
    ['', 'none'],
  ])('of %s is %s', async (buttons, pressed) => {
    await offerPage(`<form ${AUTO}>${FIELD}${buttons}</form>`, respond)
    expect(await callForText('send', ARGS)).toBe(pressed)
  })

  const FOOTER = (attributes, mark) =>
    `<div role="dialog"><form ${attributes}>${FIELD}</form><button type="button">Cancel</button><button type="button" id="save" ${mark}>Save</button></div>`

  test.each([
    ['marked', 'data-webmcp-submit', {}],
    ['given as a selector', '', { button: '#save' }],
    ['given as a ref', '', { button: () => document.querySelector('#save') }],
  ])("may be a plain one in the dialog's footer, %s", async (_, mark, options) => {
    const { find, handler } = await offerPage(FOOTER(AUTO, mark), undefined, options)
    find('#save').onclick = () => post('status=201')
    expect(await callForText('send', ARGS)).toMatch(/"Save".*\(201\)/s)
    expect(handler).not.toHaveBeenCalled()
  })

  test('is not guessed among plain ones', async () => {
    const warn = silenceWarnings()
    const { form, handler } = await offerPage(FOOTER(AUTO, ''))
    expect(await agent.callTool('send', ARGS)).toEqual(
      saying(/did not run.*which of the page's buttons/),
    )
    expect([form.email.value, handler.mock.calls]).toEqual(['', []])
    expect(warn.mock.calls.flat()).toContainEqual(expect.stringContaining('data-webmcp-submit'))
  })

  test('is left to the person if several could be meant', async () => {
    const warn = silenceWarnings()
    const buttons = '<button>Find address</button><button id="go">Register</button>'
    const { find, handler } = await offerPage(`<form ${AUTO}>${FIELD}${buttons}</form>`, () =>
      post(),
    )
    const { answer } = await fillAndWait()
    expect(handler).not.toHaveBeenCalled()
    await userEvent.click(find('#go'))
    expect((await answer).content[0].text).toMatch(/person submitted.*"Register".*\(200\)/s)
    expect(warn.mock.calls.flat()).toContainEqual(expect.stringContaining('has 2 buttons'))
  })

  test("the person's press of a plain one runs its listener once, after middleware", async () => {
    const { middleware, reached, open } = gate()
    const { find } = await offerPage(FOOTER(WAITING, 'data-webmcp-submit'), undefined, {
      middleware: [middleware],
    })
    const save = (find('#save').onclick = vi.fn(() => post()))
    const { answer } = await fillAndWait()
    await userEvent.dblClick(find('#save'))
    expect((await reached).args.get('email')).toBe(ARGS.email)
    expect(save).not.toHaveBeenCalled()
    open()
    expect((await answer).content[0].text).toMatch(/\(200\)/)
    expect(save).toHaveBeenCalledOnce()
  })

  test("another submit button is the person's own, and ends the call in doubt", async () => {
    const buttons = '<button>Save</button><button id="back" formnovalidate>Back</button>'
    const { find, handler, form } = await offerPage(`<form ${WAITING}>${FIELD}${buttons}</form>`)
    const { answer } = await fillAndWait()
    await userEvent.click(find('#back'))
    expect(await answer).toEqual(saying(/may have run.*another button, "Back"/))
    expect([handler.mock.calls.length, form.email.value]).toEqual([1, ARGS.email])
  })
})

test('with autoSubmit, middleware runs before the fill, and sees what would be sent', async () => {
  const onInput = vi.fn()
  const ask = vi.fn(() => false)
  const middleware = [requireConfirmation((data) => `Add ${data.get('email')}?`, { ask })]
  const { form } = await offerForm(respond, { middleware })
  form.addEventListener('input', onInput)
  expect(await agent.callTool('send', ARGS)).toEqual(saying(/did not run.*declined/))
  expect(ask.mock.calls).toMatchObject([[{ message: 'Add ada@example.com?' }]])
  expect(onInput).not.toHaveBeenCalled()
})

test('a form that submits itself at each change is submitted once, with all values', async () => {
  const { form } = await offerPage(
    `<form ${AUTO}><input name="a"><input name="b"></form>`,
    (event) => event.respondWith(Promise.resolve(form.a.value + form.b.value)),
  )
  form.a.onchange = () => form.requestSubmit()
  form.b.onchange = () => form.submit()
  expect(await callForText('send', { a: '1', b: '2' })).toBe('12')
})

test('a form that only saves as it is filled is answered by those requests, and is not sent', async () => {
  const form = formOf(
    `<form ${AUTO}><label><input type="checkbox" name="digest"> Digest</label></form>`,
  )
  form.onchange = () => post('status=500')
  onTestFinished(offerForms())
  await agent.waitForTool('send')
  const sent = catchSending()
  expect(await agent.callTool('send', { digest: true })).toEqual(saying(/failed.*\(500\)/s))
  expect(sent).toEqual([])
})

test('a form without a description is not offered, and development says why', async () => {
  const warn = silenceWarnings()
  formOf('<form toolname="nameless"></form>')
  onTestFinished(offerForms())
  await expect.poll(() => warn.mock.calls.join()).toMatch(/nameless.*description/s)
  expect(await toolNames()).toEqual([])
})
