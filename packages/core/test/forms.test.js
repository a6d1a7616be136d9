// The rules of forms that run in jsdom too. tests/browser/forms holds the rest.
import '#support/agent-chunk.js'
import {
  agent,
  bareDocument,
  callForText,
  deferred,
  drainQueues,
  failure,
  isOld,
  success,
  useAgent,
} from '#support/host.js'
import { press, retype } from '#support/person.js'
import { createFormTool } from '@webmcp/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { echo, offerMarkup } from '../../../tests/browser/forms/markup.js'

useAgent()

const offer = (fields, options, attributes = '') =>
  offerMarkup(`<form ${attributes}>${fields}<button>Send</button></form>`, options)
const saying = (text) => failure(expect.stringMatching(text))
const contents = (form) => echo(new FormData(form))

test('fills each kind of field, and leaves the others alone', async () => {
  await offer(`<input name="text"><input name="kept" value="v"><input name="n" type="number">
    <input name="gift" type="checkbox"><input name="r" type="radio" value="1" checked><input name="r" type="radio" value="2">
    <select name="s" multiple><option selected>a<option>b</select><textarea name="t"></textarea>`)
  const args = { text: 'hi', n: 2, gift: true, r: '2', s: ['b'], t: 'x' }
  expect(await callForText('send', args)).toBe('text=hi&kept=v&n=2&gift=on&r=2&s=b&t=x')
})

const STRICT = `<input name="name" required><input type="hidden" name="id" value="1">
  <input name="total" readonly><p hidden><input name="trap"></p><input name="mail" type="email">
  <input name="at" type="time"><input name="n" type="number"><select name="size"><option>s<option>m</select>`

test.each([
  [{ id: '2' }, 'id: is not a field that can be set.'],
  [{ total: '0' }, 'total: is not a field that can be set.'],
  [{ trap: 'x' }, 'trap: is not a field that can be set.'],
  [{ mail: 'x' }, 'mail: must be an email address.'],
  [{ at: '2pm' }, 'at: must be a valid value such as 14:30.'],
  [{ n: '1,5' }, 'n: must be a number.'],
  [{ n: 1.5 }, 'n: must be in steps of 1.'],
  [{ size: 'xl' }, 'size: must be one of "s", "m".'],
  [{ name: null }, 'name: is required.'],
])('refuses %j before any event', async (args, line) => {
  const { form } = await offer(STRICT)
  const onInput = vi.fn()
  form.addEventListener('input', onInput)
  expect(await agent.callTool('send', args)).toEqual(
    failure(`The tool did not run: Some fields are invalid.\n${line}`),
  )
  expect(onInput).not.toHaveBeenCalled()
})

test('a value of the wrong kind is refused before any event, and any other in its turn', async () => {
  const { form } = await offer(STRICT)
  const heard = []
  form.addEventListener('input', ({ target }) => heard.push(target.value))
  expect(await agent.callTool('send', { name: 'Ada', mail: 'x' })).toEqual(saying(/\nmail: /))
  expect(heard).toEqual([])
  expect(await agent.callTool('send', { name: 'Ada', n: 1.5 })).toEqual(saying(/\nn: /))
  expect(heard).toEqual(['Ada', ''])
})

test('the schema follows a label outside the form', async () => {
  const { find, schema } = await offer('<input id="a" name="a"></form><label for="a">A</label>')
  find('label').firstChild.data = 'B'
  await expect.poll(schema).toMatchObject({ properties: { a: { description: 'B' } } })
})

test('a hidden checkbox can be set if a person can, through its label', async () => {
  await offer('<label>Gift <input type="checkbox" name="gift" hidden></label>')
  expect(await callForText('send', { gift: true })).toBe('gift=on')
})

test("novalidate skips the rules, and the page's own rule takes the values back", async () => {
  const { form, find } = await offer(
    '<input name="a" type="email" value="old"><input name="b" required>',
    {},
    'novalidate',
  )
  expect(await callForText('send', { a: 'x' })).toBe('a=x&b=')

  form.noValidate = false
  find('[name=b]').addEventListener('input', ({ target }) =>
    target.setCustomValidity(target.value && 'Taken.'),
  )
  expect(await agent.callTool('send', { a: 'a@b.c', b: 'x' })).toEqual(saying(/b: Taken\./))
  expect(contents(form)).toBe('a=x&b=')
})

test("a date's limit may follow another field of the same call", async () => {
  const { form } = await offer(
    '<input name="from" type="date"><input name="to" type="date" min="2031-01-01">',
  )
  const { from, to } = form.elements
  from.addEventListener('input', () => (to.min = from.value))
  expect(await callForText('send', { from: '2030-01-01', to: '2030-01-02' })).toBe(
    'from=2030-01-01&to=2030-01-02',
  )
})

test('a field that an earlier one locks refuses the call', async () => {
  const { form } = await offer('<input name="same" type="checkbox"><input name="street">')
  const { same, street } = form.elements
  same.addEventListener('change', () => (street.disabled = same.checked))
  expect(await agent.callTool('send', { same: true, street: 'x' })).toEqual(saying(/street: /))
  expect(contents(form)).toBe('street=')
})

test("a form that submits itself on each change submits once, as the agent's", async () => {
  const { form, execute } = await offer('<input name="a"><input name="b">')
  form.addEventListener('change', () => form.requestSubmit())
  expect(await callForText('send', { a: '1', b: '2' })).toBe('a=1&b=2')
  expect(execute.mock.calls).toMatchObject([[{}, { source: 'agent' }]])
})

test('a submit that the page stops is no success', async () => {
  const { parent } = await offer('<input name="a">')
  parent.addEventListener(
    'submit',
    (event) => (event.preventDefault(), event.stopPropagation()),
    true,
  )
  expect(await agent.callTool('send')).toEqual(saying(/may have run.*took the submit/))
})

test('the person may complete the form, and an invalid submit ends no wait', async () => {
  const { fill, find, state } = await offer('<input name="a"><input name="b" required>', {
    autoSubmit: false,
  })
  const { answer } = await fill({ a: '1' })
  await press(find('button'))
  await drainQueues()
  expect(state().isAwaitingUser).toBe(true)
  await retype(find('[name=b]'), '2')
  await press(find('button'))
  expect((await answer).content[0].text).toBe('a=1&b=2')
})

test('without a button nobody could submit, so the call is refused', async () => {
  await offerMarkup('<form><input name="a"></form>', { autoSubmit: false })
  expect(await agent.callTool('send')).toEqual(saying(/no button/))
})

test("a good call replaces one that waits, and the person's edits stay", async () => {
  const { form, fill, find } = await offer('<input name="a"><input name="b"><input name="c">', {
    autoSubmit: false,
  })
  const { answer: first } = await fill({ a: '1', b: '1', c: '1' })
  await retype(find('[name=c]'), 'mine')
  const bad = agent.callTool('send', { nobody: 1 })
  await drainQueues()
  expect(contents(form)).toBe('a=1&b=1&c=mine')

  const second = agent.callTool('send', { a: '2' })
  expect(await first).toEqual(saying(/did not run: a newer call/))
  expect(await bad).toEqual(saying(/nobody/))
  await expect
    .poll(() => document.querySelector('[data-webmcp-active]') && contents(form))
    .toBe('a=2&b=&c=mine')
  await drainQueues()
  await press(find('button'))
  expect(await second).toEqual(success('a=2&b=&c=mine'))
})

test.skipIf(isOld)('a call that is cancelled while it fills submits nothing', async () => {
  const filling = deferred()
  const undo = vi.fn()
  const fill = vi.fn(() => filling.promise.then(() => undo))
  const { execute, form } = await offer('<input name="a">', { fill })
  const call = new AbortController()
  agent.callTool('send', { a: '1' }, { signal: call.signal }).catch(() => {})
  await expect.poll(() => fill.mock.calls).toEqual([[{ a: '1' }, { a: '1' }]])
  call.abort()
  await expect.poll(() => form.hasAttribute('data-webmcp-active')).toBe(false)
  filling.resolve()
  await expect.poll(() => undo.mock.calls.length).toBe(1)
  expect(execute).not.toHaveBeenCalled()
})

test('fill sets a custom select, and gets neither defaults nor undeclared keys', async () => {
  const inputSchema = z.object({
    plan: z.enum(['free', 'team']).transform((plan) => plan.toUpperCase()),
    note: z.string().default('none'),
  })
  const fill = vi.fn(({ plan }) => void (form.elements.plan.value = plan))
  const { form } = await offer(
    '<input type="hidden" name="plan"><input name="note" value="mine">',
    { inputSchema, fill },
  )
  expect(await agent.callTool('send', { plan: 'gold' })).toEqual(saying(/plan/))
  expect(await callForText('send', { plan: 'team', note: null, id: 2 })).toBe('plan=TEAM&note=mine')
  expect(fill.mock.calls).toEqual([[{ plan: 'TEAM' }, { plan: 'team' }]])
})

test('a fill that throws is a refusal', async () => {
  const { execute } = await offer('<input name="a">', {
    fill: () => Promise.reject(new Error('No such plan')),
  })
  expect(await agent.callTool('send')).toEqual(saying(/did not run.*No such plan/))
  expect(execute).not.toHaveBeenCalled()
})

test('a schema that cannot work is an error of the tool', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { update, state } = await offer('<input name="a">')
  update({ inputSchema: { type: 'object', properties: { a: { $ref: '#/nowhere' } } } })
  await expect.poll(state).toMatchObject({ status: 'error', isRegistered: false })
  update({})
  await expect.poll(state).toMatchObject({ status: 'registered', error: null })
})

test('a form registers with a late host', async () => {
  const bare = await bareDocument()
  bare.body.innerHTML = '<form><input name="a"></form>'
  const tool = createFormTool(bare.forms[0], {
    name: 'send',
    description: 'Sends.',
    execute() {},
  })
  onTestFinished(tool.stop)
  expect(tool.getSnapshot().status).toBe('idle')
  bare.modelContext = { registerTool() {} }
  await expect.poll(tool.getSnapshot).toMatchObject({ isSupported: true, isRegistered: true })
})
