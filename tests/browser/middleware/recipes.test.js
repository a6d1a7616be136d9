// The recipes of docs/middleware.md, each on a tool and a form.
import { callForText, container, useAgent } from '#support/host.js'
import { addMiddleware, createFormTool, createTool } from '@webmcp/core'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import manual from '../../../docs/middleware.md?raw'
import { traced } from './recipes/tracing.ts'

useAgent()
afterEach(() => vi.unstubAllGlobals())

function page() {
  const execute = vi.fn(() => 'done')
  const onError = vi.fn()
  const form = container().appendChild(document.createElement('form'))
  const tools = [
    createTool({ name: 'save', description: 'Saves.', execute }),
    createTool({
      name: 'read',
      description: 'Reads.',
      annotations: { readOnlyHint: true },
      execute: () => 'read',
    }),
    createFormTool(form, { name: 'send', description: 'Sends.', execute, onError }),
  ]
  for (const tool of tools) onTestFinished(tool.stop)
  return { execute, onError, submit: () => form.requestSubmit() }
}

test("the auth check refuses an agent's writes until someone signs in, and never a person", async () => {
  vi.stubGlobal('session', {})
  onTestFinished((await import('./recipes/sign-in.ts')).remove)
  const { execute, onError, submit } = page()
  expect([await callForText('save'), await callForText('read')]).toEqual([
    'The tool did not run: Sign in first.',
    'read',
  ])
  expect(execute).not.toHaveBeenCalled()
  submit()
  // Still inside the submit event, so that user activation survives.
  expect([execute.mock.calls.length, onError.mock.calls]).toEqual([1, []])

  session.user = 'someone'
  expect(await callForText('save')).toBe('done')
})

test('analytics hear of an agent and of a person', async () => {
  vi.stubGlobal('analytics', { track: vi.fn() })
  onTestFinished((await import('./recipes/analytics.ts')).stop)
  const { submit } = page()
  await callForText('save')
  submit()
  await expect
    .poll(() => analytics.track.mock.calls)
    .toMatchObject([
      ['tool_call', { name: 'save', source: 'agent', outcome: 'ok', ran: true }],
      ['tool_call', { name: 'send', source: 'person', outcome: 'ok', ran: true }],
    ])
})

test('tracing measures a call, and leaves its result alone', async () => {
  onTestFinished(addMiddleware(traced))
  page()
  expect(await callForText('save')).toBe('done')
  expect(performance.getEntriesByName('tool save')).toMatchObject([{ detail: 'agent' }])
})

test.each(
  Object.entries(import.meta.glob('./*.ts', { query: '?raw', import: 'default', eager: true })),
)('the manual shows %s', (_, code) => expect(manual).toContain(code))
