// A form that waits for the person leaves their keys, their place and their draft alone.
import { agent, failure, isOld, useAgent } from '#support/host.js'
import { createTool } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { expect, onTestFinished, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { echo, offerMarkup } from './markup.js'

useAgent()

const FORM = '<form><input name="a"><input name="b"><input name="c"><button>Send</button></form>'
const FAR_DOWN = `<textarea></textarea><p style="height: 300vh"></p>${FORM}`
const offer = (html, options) => offerMarkup(html, { autoSubmit: false, ...options })

test('what the person types elsewhere goes on there, and the page does not scroll', async () => {
  const { fill, find, execute, state } = await offer(FAR_DOWN)
  await userEvent.type(find('textarea'), 'Dear')
  await fill({ a: 'x' })
  await userEvent.keyboard(' Ada{Enter}')
  expect([find('textarea').value, scrollY]).toEqual(['Dear Ada\n', 0])
  expect([state().isAwaitingUser, execute.mock.calls]).toEqual([true, []])
})

test('otherwise the form scrolls into view, is announced, and has a mark that CSS can replace', async () => {
  const { fill, find, form, parent } = await offer(FAR_DOWN, { announcement: 'Bitte prüfen' })
  const { answer } = await fill({ a: 'x' })
  expect(form.getBoundingClientRect().top).toBeLessThan(innerHeight)
  await expect.poll(() => document.querySelector('[aria-live]').textContent).toBe('Bitte prüfen')
  expect(getComputedStyle(form).outlineStyle).toBe('dashed')
  parent.insertAdjacentHTML('beforeend', '<style>form { outline: none }</style>')
  expect(getComputedStyle(form).outlineStyle).toBe('none')

  await userEvent.click(find('button'))
  await answer
  expect([document.querySelector('[aria-live]'), document.adoptedStyleSheets]).toEqual([null, []])
})

const client = createClient()

test.each([
  ['the client', client],
  ...(isOld ? [] : [['the browser', { callTool: (...call) => agent.callTool(...call) }]]),
])(
  'a call through %s fires its events once, and its cancellation brings the draft back',
  async (_, caller) => {
    const { form, find, state } = await offer(FORM)
    await userEvent.type(find('[name=a]'), 'draft')
    const heard = []
    const listening = new AbortController()
    onTestFinished(() => listening.abort())
    for (const type of ['toolactivated', 'toolcancel']) {
      const note = ({ toolName }) =>
        heard.push([type, toolName, form.c.value].slice(0, type === 'toolcancel' ? 2 : 3))
      document.modelContext.addEventListener(type, note, listening)
    }

    const call = new AbortController()
    caller.callTool('send', { a: '1', b: '2', c: '3' }, call).catch(() => {})
    await expect.poll(() => state().isAwaitingUser).toBe(true)
    await userEvent.fill(find('[name=b]'), 'mine')
    call.abort()
    await expect.poll(() => echo(new FormData(form))).toBe('a=draft&b=mine&c=')
    expect(heard).toEqual([
      ['toolactivated', 'send', '3'],
      ['toolcancel', 'send'],
    ])
  },
)

test('a call that is replaced and then cancelled does no harm to the next', async () => {
  const { fill, find, form } = await offer(FORM)
  const first = new AbortController()
  const { answer } = await fill({ a: '1' }, first)
  const second = agent.callTool('send', { b: '2' })
  expect(await answer).toEqual(failure(expect.stringContaining('a newer call')))
  first.abort()
  await expect.poll(() => form.b.value && document.querySelector('[aria-live]')).toBeTruthy()
  await userEvent.click(find('button'))
  expect((await second).content[0].text).toBe('a=&b=2&c=')
})

test('a form that waits holds up no other tool', async () => {
  const { fill, state } = await offer(FORM)
  onTestFinished(createTool({ name: 'other', description: 'Writes.', execute: () => 'done' }).stop)
  await fill({ a: '1' })
  expect((await agent.callTool('other')).content[0].text).toBe('done')
  expect(state().isAwaitingUser).toBe(true)
})

test.each([true, false])(
  'with autoSubmit %s, another button that the person presses during the fill is their own submit',
  async (autoSubmit) => {
    const { promise: pressed, resolve: onPressed } = Promise.withResolvers()
    const { form, find, execute } = await offer(
      '<form><input name="a" value="old"><button>Save</button><button name="do" value="delete">Delete</button></form>',
      {
        autoSubmit,
        fill({ a }) {
          form.a.value = a
          return pressed
        },
      },
    )
    const answer = agent.callTool('send', { a: 'new' })
    await expect.poll(() => form.a.value).toBe('new')
    await userEvent.click(find('[name=do]'))
    onPressed()
    expect(await answer).toEqual(failure(expect.stringContaining('pressed another button')))
    expect(execute.mock.calls.map(([data, { source }]) => [echo(data), source])).toEqual([
      ['a=old&do=delete', 'person'],
    ])
  },
)

test.each([
  ['outside the form', '</form><input name="note" form="order">'],
  ['whose events do not bubble', '<input name="note" oninput="event.stopPropagation()"></form>'],
])('typing during the fill, in a field %s, is neither submitted nor lost', async (_, rest) => {
  const { promise: typed, resolve: onTyped } = Promise.withResolvers()
  const { form, execute } = await offer(
    `<form id="order"><input name="a"><button>Send</button>${rest}`,
    {
      autoSubmit: true,
      fill: ({ a }) => ((form.a.value = a), typed),
    },
  )
  const answer = agent.callTool('send', { a: 'new' })
  await expect.poll(() => form.a.value).toBe('new')
  await userEvent.type(form.note, 'half a wo')
  onTyped()
  expect(await answer).toEqual(failure(expect.stringContaining('the person changed the form')))
  expect([echo(new FormData(form)), execute.mock.calls]).toEqual(['a=&note=half+a+wo', []])
})
