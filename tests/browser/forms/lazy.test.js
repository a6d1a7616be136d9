// A lazy form whose chunk has yet to come serves people as the main entry's form does.
import { gate, observed, work } from '#support/calls.js'
import { callForText, container, deferred, useAgent } from '#support/host.js'
import { createFormStore, FieldError } from '@webmcp/core'
import { lazyFormStore } from '@webmcp/core/lazy'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const BASE = { name: 'send', description: 'Sends.', autoSubmit: true, resetOnSuccess: true }

function started(create, options) {
  const target = container()
  target.innerHTML = '<form><input name="text"><button name="via" value="post">Send</button></form>'
  const form = target.firstChild
  const store = create({ ...BASE, ...options })
  store.attach(form)
  store.start()
  onTestFinished(store.stop)
  function submit(text) {
    form.elements.text.value = text
    form.querySelector('button').click()
  }
  return { store, submit, text: () => form.elements.text.value }
}

const retry = (_, next) => next().catch(next).then(next)

/** Each gives the options, and what happens to the form while its middleware waits. */
const CASES = {
  succeeds: [{}],
  throws: [{ act: () => Promise.reject(new Error('No.')) }],
  'returns an Error': [{ act: () => new Error('No.') }],
  'returns an error result': [{ act: () => ({ content: [], isError: true }) }],
  'returns a failed Response': [{ act: () => new Response('', { status: 500 }) }],
  'has invalid fields': [{ act: () => Promise.reject(new FieldError([['text', 'No.']])) }],
  'fails in formatOutput': [{ formatOutput: () => new Error('No.') }],
  'is unavailable': [{ unavailable: 'Closed.' }],
  'is refused by middleware': [{ middleware: [() => Promise.reject(new Error('No.'))] }],
  'is answered by middleware': [{ middleware: [() => 'Cached.'] }],
  'is tried again': [{ middleware: [retry], act: (runs) => (runs < 2 ? new Error('No.') : 1) }],
  'moves to another record': [{}, (store, options) => store.update({ ...options, actsOn: 2 })],
  'is disabled': [{}, (store, options) => store.update({ ...options, enabled: false })],
  stops: [{}, (store) => store.stop()],
}

async function play(create, [{ act, ...more }, meanwhile]) {
  const [calls, waiting, onError, runs] = [observed(), gate(), vi.fn(), []]
  function execute(data, { source, agentInvoked, submitter, lifetime }) {
    runs.push([[...data], source, agentInvoked, submitter.value, lifetime.aborted])
    return act?.(runs.length)
  }
  const options = {
    ...BASE,
    execute,
    onError,
    middleware: [meanwhile && waiting.middleware],
    ...more,
  }
  const { store, submit, text } = started(create, options)
  submit('hi')
  const atOnce = [runs.length, store.getSnapshot().isExecuting]
  meanwhile?.(store, options)
  waiting.open()
  await expect.poll(() => calls.length).toBe(1)
  await expect.poll(() => store.getSnapshot().isExecuting).toBe(false)
  store.stop()
  const [{ source, outcome, ran }] = calls
  return { atOnce, runs, source, outcome, ran, errors: onError.mock.calls.length, text: text() }
}

test.each(Object.keys(CASES))('a submit that %s', async (name) => {
  const stalled = lazyFormStore(() => new Promise(() => {}))
  const main = await play(createFormStore, CASES[name])
  expect(await play(stalled, CASES[name])).toEqual(main)
})

test('no submit is lost or doubled while the chunk fails, is on its way and arrives', async () => {
  const [chunk, slow, sent] = [deferred(), work(), []]
  const load = vi.fn(() => chunk.promise).mockRejectedValueOnce(new Error('Offline'))
  const create = lazyFormStore(load)
  const execute = (data) => (sent.push(data.get('text')) === 2 ? slow.execute() : 'Sent.')
  const { store, submit } = started(create, { execute })
  await expect.poll(() => store.getSnapshot().status).toBe('error')
  submit('failed')

  started(create, { name: 'other', execute })
  submit('on its way')
  chunk.resolve(createFormStore)
  await expect.poll(store.getSnapshot).toMatchObject({ status: 'registered', isExecuting: true })
  slow.finish()
  await expect.poll(() => store.getSnapshot().isExecuting).toBe(false)

  submit('loaded')
  expect(await callForText('send', { text: 'agent' })).toBe('Sent.')
  expect(sent).toEqual(['failed', 'on its way', 'loaded', 'agent'])
})
