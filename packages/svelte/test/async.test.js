// A wait that did not end would keep an answer for ten seconds, which is longer than a test may take.
import { callForText, deferred, drainQueues, pause, toolNames, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { render } from './app.js'
import Records from './Records.async.svelte'

useAgent()

const slowly = (id) => pause().then(() => id)

async function renderRecords(props) {
  const records = render(Records, { way: 'useWebMCP', load: slowly, ...props })
  await expect.poll(toolNames).toEqual(['delete', 'open'])
  return records
}

test.each([
  ['an action', { way: 'an action' }],
  ['attachTool', { way: 'attachTool' }],
  ['useWebMCP', {}],
  ['a component behind the `pending` of a new boundary', { way: 'a new boundary' }],
  ['a change after an await, given `$effect.pending`', { before: pause }],
])('open a record, then delete it, with %s', async (_, props) => {
  const { shown } = await renderRecords(props)
  for (const id of [2, 3]) {
    expect([await callForText('open', { id }), shown()]).toEqual(['opened', `${id}`])
    expect(await callForText('delete')).toBe(`deleted ${id}`)
  }
})

test('a load that fails ends the wait', async () => {
  const load = (id) => (id === 1 ? id : pause().then(() => Promise.reject(new Error('Gone.'))))
  const { shown } = await renderRecords({ load })
  expect([await callForText('open', { id: 2 }), shown()]).toEqual(['opened', 'failed'])
})

test.each(['useWebMCP', 'a new boundary'])(
  'with %s, the wait ends when the person moves on from a load that hangs',
  async (way) => {
    const asked = deferred()
    const load = (id) => (id === 2 ? (asked.resolve(), deferred().promise) : slowly(id))
    const { show } = await renderRecords({ way, load })
    const answer = callForText('open', { id: 2 })
    await asked.promise
    await drainQueues()
    show(3)
    expect(await answer).toBe('opened')
    expect(await callForText('delete')).toBe('deleted 3')
  },
)

test('a call does not wait for a load that it did not begin', async () => {
  const { show } = await renderRecords({ load: (id) => (id === 2 ? deferred().promise : id) })
  show(2)
  await drainQueues()
  expect(await callForText('delete')).toBe('deleted 1')
})
