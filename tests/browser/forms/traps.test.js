// Markup and scripts that could lead a call to a wrong answer.
import { agent, callForText, failure, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { closest } from '../../../packages/core/src/dom/tree.js'
import { readBack } from '../../../packages/core/src/forms/read-back/read-back.js'
import { offerMarkup } from './markup.js'

useAgent()

const offer = (fields, options) => offerMarkup(`<form>${fields}<button>Go</button></form>`, options)

test('a field in a hidden wrapper of its own is offered only once that shows', async () => {
  const { schema, find } = await offer(`
    <p style="display:none"><label>Leave empty <input name="bot"></label></p>
    <div style="position:absolute;left:-5000px"><input name="url"></div>
    <div id="more" style="display:none"><input name="folded"></div>`)
  const names = async () => Object.keys((await schema()).properties)
  expect(await names()).toEqual(['folded'])
  find('p').style.display = ''
  await expect.poll(names).toEqual(['bot', 'folded'])
})

const offerEditor = (fill) =>
  offer('<textarea name="body" hidden><p>Do not pay</p></textarea>', {
    inputSchema: { type: 'object', properties: { body: { type: 'string' } } },
    fill,
  })

test.each(['pay', ''])('an editor that keeps its old text in place of %j refuses', async (body) => {
  const { execute } = await offerEditor(() => {})
  expect(await agent.callTool('send', { body })).toEqual(failure(expect.stringContaining('body:')))
  expect(execute).not.toHaveBeenCalled()
})

test('an editor may hold the text that is sent already', async () => {
  await offerEditor(() => {})
  expect(await callForText('send', { body: 'Do not pay' })).toBe('body=<p>Do+not+pay</p>')
})

test('a refusal does not quote an object that holds a private value', () => {
  const read = () => [{ city: 'Oslo', zip: '0150' }]
  const expected = { name: 'address', sent: { city: 'Lund' }, read, meansSame: () => false }
  expect(readBack([expected], (path) => path === 'address.zip')).toEqual([
    ['address', 'did not keep the value.'],
  ])
})

test.each(['matches', 'parentElement', 'assignedSlot'])('a field may be named %s', async (name) => {
  const { form, parent } = await offer(`<input name="${name}">`)
  expect(closest(form, parent.localName)).toBe(parent)
  expect(await callForText('send', { [name]: 'x' })).toBe(`${name}=x`)
})

const offerStatus = (fill) => offer('<input name="status" value="not inactive">', { fill })

test.each(['active', 'inactive'])(
  'old text that only contains %j does not pass for it',
  async (status) => {
    const { execute } = await offerStatus(() => {})
    const answer = await agent.callTool('send', { status })
    expect(answer).toEqual(failure(expect.stringContaining('left it at "not inactive"')))
    expect(execute).not.toHaveBeenCalled()
  },
)

test("a refusal says what the app's own fill made of a text", async () => {
  const { form } = await offerStatus(() => (form.status.value = 'archived'))
  const { content } = await agent.callTool('send', { status: 'active' })
  expect(content.at(-1).text).toMatch(/did not run[^]*left it at "archived"/)
})
