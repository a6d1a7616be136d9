// A call to a real control either saves and shows exactly what was sent, or is refused by the field's
// name and changes nothing.
import { agent, failure, success } from '#support/host.js'
import { expect, vi } from 'vitest'

/** The options of a tool whose `execute` records what it gets. */
export function toolOptions(more) {
  const execute = vi.fn(() => 'Saved')
  return { name: 'save', description: 'Saves.', autoSubmit: true, execute, ...more }
}

/** An `inputSchema` with one field, named `value`. */
export const schemaOf = (value) => ({ type: 'object', properties: { value } })

/** `shown` reads the control as a person sees it. `saved` is what `execute` must get, if it differs. */
export async function expectSaved({ execute }, shown, value, { saved = value, seen = value } = {}) {
  await agent.waitForTool('save')
  expect(await agent.callTool('save', { value })).toEqual(success('Saved'))
  const [got] = execute.mock.lastCall
  expect(got instanceof FormData ? got.get('value') : got.value).toEqual(saved)
  expect(shown()).toEqual(seen)
}

export async function expectRefused({ execute }, shown, value, reason) {
  await agent.waitForTool('save')
  const before = shown()
  const answer = await agent.callTool('save', { value })
  expect(answer).toEqual(failure(expect.stringMatching(`did not run[^]*\nvalue: .*${reason}`)))
  expect([shown(), execute.mock.calls]).toEqual([before, []])
}
