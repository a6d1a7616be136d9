// What a page may do with, to and around its form.
import {
  agent,
  callForText,
  container,
  deferred,
  drainQueues,
  failure,
  frameDocument,
  pause,
  success,
  toolNames,
  useAgent,
} from '#support/host.js'
import { createFormTool } from '@webmcp/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { echo, offerMarkup as offer } from './markup.js'

useAgent()

const FORM = '<form><input name="text"><button>Send</button></form>'
const DECLINED = failure(expect.stringMatching(/did not run: the person declined/))

function start(form, options) {
  const tool = createFormTool(form, {
    name: 'send',
    description: 'Sends.',
    autoSubmit: true,
    execute: echo,
    ...options,
  })
  onTestFinished(tool.stop)
  return tool
}

describe('in a dialog', () => {
  async function open(cancel, options, method = '') {
    const page = await offer(
      `<dialog><form ${method}><input name="text" required>${cancel}<button id="ok" value="ok">OK</button></form></dialog>`,
      { autoSubmit: false, ...options },
    )
    const dialog = page.find('dialog')
    dialog.onclose = () => dialog.returnValue === 'leave' && dialog.remove()
    dialog.showModal()
    return { ...page, dialog }
  }
  const CANCEL = '<button id="cancel" formmethod="dialog" formnovalidate>Cancel</button>'

  test.each([
    [CANCEL, '', ''],
    ['<button id="cancel" value="cancel">Cancel</button>', 'method="DIALOG"', 'cancel'],
  ])('%s closes it, and declines', async (button, method, returnValue) => {
    const { dialog, execute, fill, find } = await open(button, {}, method)
    const { answer } = await fill({ text: 'hi' })
    await userEvent.click(find('#cancel'))
    expect(await answer).toEqual(DECLINED)
    expect([dialog.open, dialog.returnValue]).toEqual([false, returnValue])

    dialog.showModal()
    find('input').value = 'mine'
    await userEvent.click(find('#cancel'))
    expect([dialog.open, execute.mock.calls]).toEqual([false, []])
  })

  test.each([
    ['Escape', () => userEvent.keyboard('{Escape}')],
    ['a close whose listener removes the form', ({ dialog }) => dialog.close('leave')],
    ['close()', ({ dialog }) => dialog.close()],
    ['taking it off the page', ({ dialog, tool }) => (tool.stop(), dialog.remove())],
  ])('%s declines', async (_, close) => {
    const page = await open(CANCEL)
    const { answer } = await page.fill({ text: 'hi' })
    await close(page)
    expect(await answer).toEqual(DECLINED)
    expect([page.state().isAwaitingUser, page.execute.mock.calls]).toEqual([false, []])
  })

  test('any other button runs the action, and execute learns which', async () => {
    const { execute, fill, find } = await open(CANCEL, {}, 'method="dialog"')
    const { answer } = await fill({ text: 'hi' })
    await userEvent.click(find('#ok'))
    expect(await answer).toEqual(success('text=hi'))
    expect(execute.mock.calls[0][1].submitter).toBe(find('#ok'))
  })

  test('autoSubmit passes over a Cancel that comes first, and still validates', async () => {
    const { execute, find } = await open(CANCEL, { autoSubmit: true })
    expect(await agent.callTool('send')).toEqual(
      failure(expect.stringContaining('text: is required')),
    )
    expect(await callForText('send', { text: 'hi' })).toBe('text=hi')
    expect(execute.mock.calls.map(([, { submitter }]) => submitter)).toEqual([find('#ok')])
  })
})

test.each([
  ['replaceWith', (box) => box.firstChild.replaceWith('Thanks')],
  ['innerHTML', (box) => (box.innerHTML = 'Thanks')],
  [
    'a loop of removeChild',
    (box) => {
      for (let turns = 0; box.firstChild; turns++) {
        if (turns > 9) throw new Error('The loop never ends.')
        box.removeChild(box.firstChild)
      }
    },
  ],
])('a form that leaves by %s during the call is answered', async (_, remove) => {
  const execute = () => (remove(parent), pause().then(() => 'done'))
  const { parent, form } = await offer(FORM, { execute })
  expect(await agent.callTool('send')).toEqual(success('done'))
  expect([form.isConnected, Object.keys(parent)]).toEqual([false, []])
  await expect.poll(toolNames).toEqual([])
})

test("the page's own submit listener may stop the tool", async () => {
  const { parent, tool } = await offer(FORM)
  parent.addEventListener('submit', () => (tool.stop(), parent.replaceChildren()))
  expect(await callForText('send', { text: 'hi' })).toBe('text=hi')
})

test('a field may have the name of any member of a form', async () => {
  const names =
    'matches remove elements closest reset requestSubmit addEventListener removeEventListener getAttribute setAttribute removeAttribute toggleAttribute querySelector querySelectorAll ownerDocument getRootNode isConnected noValidate nodeType parentElement'.split(
      ' ',
    )
  const fields = names.map((name) => `<label>${name}<input name="${name}"></label>`).join('')
  const args = Object.fromEntries(names.map((name) => [name, 'x']))
  const { fill, find } = await offer(`<form>${fields}<button>Send</button></form>`, {
    autoSubmit: false,
    resetOnSuccess: true,
  })
  const { answer } = await fill(args)
  find('button').focus()
  await userEvent.keyboard('{Enter}')
  expect(await answer).toEqual(success(echo(args)))
  await expect.poll(() => find('input').value).toBe('')
})

test('a form that is swapped out gives its name to the new one', async () => {
  const { parent, state } = await offer(FORM)
  parent.innerHTML = FORM
  const next = start(parent.firstChild, { execute: () => 'new' })
  const statuses = []
  next.subscribe(({ status }) => statuses.push(status))
  await expect.poll(next.getSnapshot).toMatchObject({ status: 'registered' })
  expect(await callForText('send')).toBe('new')
  expect([state().isRegistered, statuses.includes('error')]).toEqual([false, false])
})

test('a form is listed only while it is on the page, in a shadow root too', async () => {
  const host = container()
  const box = document.createElement('div')
  box.innerHTML = FORM
  start(box.firstChild)
  await drainQueues()
  expect(await toolNames()).toEqual([])

  host.attachShadow({ mode: 'open' }).append(box)
  await agent.waitForTool('send')
  expect(await callForText('send', { text: 'hi' })).toBe('text=hi')
  host.remove()
  await expect.poll(toolNames).toEqual([])
})

test('the schema follows fields and fieldsets, inside the form and outside it', async () => {
  const { find, schema, parent } = await offer(
    '<fieldset><form id="f"><input name="a"></form></fieldset>',
  )
  const properties = async () => (await schema()).properties
  parent.insertAdjacentHTML('beforeend', '<p><input name="b" form="f"></p>')
  await expect.poll(properties).toHaveProperty('b')
  find('fieldset').disabled = true
  await expect.poll(properties).toEqual({ b: { type: 'string' } })
  find('p').remove()
  await expect.poll(properties).toEqual({})
})

test('a form may be stopped once its frame has left', async () => {
  const frame = await frameDocument()
  frame.body.innerHTML = FORM
  const tool = start(frame.forms[0])
  await expect.poll(tool.getSnapshot).toMatchObject({ status: 'registered' })
  frame.defaultView.frameElement.remove()
  tool.stop()
  await drainQueues()
  expect(tool.getSnapshot().status).toBe('idle')
})

test.each([
  ['<form><input name="n" type="number" step="0.01"></form>', 12345.67],
  ['<form><input name="n" type="number" step="1e-2" max="9"></form>', -12345.67],
  ['<form><input name="n" type="number" min="0.5"></form>', 123456.5],
  ['<form><input name="n" type="range" step="any"></form>', 12.345678],
  ['<form novalidate><input name="n" type="number"></form>', 12345.67],
])('%s submits %d exactly', async (html, n) => {
  await offer(html)
  expect(await callForText('send', { n })).toBe(`n=${n}`)
})

test('so does a field that comes later', async () => {
  const { form, schema, state } = await offer(
    '<form><input name="tip" type="number" step="0.01" min="0" max="9999"></form>',
  )
  form.insertAdjacentHTML('beforeend', '<input name="n" type="number" step="any">')
  await expect.poll(schema).toHaveProperty('properties.n')
  await expect.poll(state).toMatchObject({ status: 'registered' })
  expect(await callForText('send', { tip: 9998.99, n: 12345.67 })).toBe('tip=9998.99&n=12345.67')
})

test("what the person types during the fill stays, and the agent's values go", async () => {
  const { form, find } = await offer('<form><input name="a"><input name="b"></form>')
  const type = () => (find('[name=b]').focus(), document.execCommand('insertText', false, 'mine'))
  find('[name=a]').addEventListener('change', type, { once: true })
  expect(await callForText('send', { a: '1' })).toMatch(/did not run: the person changed/)
  expect(echo(new FormData(form))).toBe('a=&b=mine')
})

test('a form changes its schema with its options', async () => {
  const { update, schema, state } = await offer(FORM)
  const inputSchema = { type: 'object', properties: { text: { type: 'string', maxLength: 3 } } }
  update({ inputSchema })
  await expect.poll(schema).toEqual(inputSchema)
  update({})
  await expect.poll(schema).toMatchObject({ required: [] })
  await expect.poll(state).toMatchObject({ status: 'registered' })
  expect(await callForText('send', { text: 'four' })).toBe('text=four')
})

test("a person's edit during the agent's submit makes the next submit theirs", async () => {
  const work = deferred()
  const { execute, fill, find } = await offer(FORM, {
    autoSubmit: false,
    execute: () => work.promise,
  })
  const { answer } = await fill({ text: 'hi' })
  await userEvent.click(find('button'))
  find('button').click()
  expect(execute).toHaveBeenCalledOnce()
  find('input').value = 'more'
  find('input').dispatchEvent(new Event('input', { bubbles: true }))
  find('button').click()
  expect(execute.mock.calls.map(([data]) => echo(data))).toEqual(['text=hi', 'text=more'])
  work.resolve()
  await answer
})

test('the work for many forms grows with their number', async () => {
  const count = 200
  const parent = container()
  parent.innerHTML = Array.from(
    { length: count },
    (_, n) => `<form><label for="n${n}">A</label><input id="n${n}" name="a"></form>`,
  ).join('')
  const getTools = vi.spyOn(document.modelContext, 'getTools')
  const controls = vi.spyOn(HTMLLabelElement.prototype, 'control', 'get')
  const tools = [...parent.children].map((form, n) => start(form, { name: `send_${n}` }))
  await expect
    .poll(() => tools.every((tool) => tool.getSnapshot().isRegistered), { timeout: 20_000 })
    .toBe(true)
  expect(getTools.mock.calls.length).toBe(0)
  expect(controls.mock.calls.length).toBeLessThan(count * 5)
})
