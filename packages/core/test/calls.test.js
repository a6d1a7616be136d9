import { observed, silenceErrors, work } from '#support/calls.js'
import {
  agent,
  callForText,
  deferred,
  drainQueues,
  frameDocument,
  isNative,
  textOf,
  useAgent,
} from '#support/host.js'
import { createTool, createToolStore, waitForToolsUntil } from '@webmcp/core'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

function started(options, ...waits) {
  const tool = createToolStore({ ...BASE, ...options }, ...waits)
  tool.start()
  onTestFinished(tool.stop)
  return tool
}

test('a tool that is started again has an empty queue and a new lifetime', async () => {
  const hung = work()
  const tool = started({ execute: hung.execute })
  void tool.call()
  const { lifetime, source } = await hung.reached
  tool.stop()
  tool.update({ ...BASE, execute: (_, context) => String(context.lifetime.aborted) })
  tool.start()
  expect([await callForText('tool'), lifetime.aborted, source]).toEqual(['false', true, 'local'])
})

test('a cancelled call says whether its action had started', async () => {
  const [hung, calls, cancel] = [work(), observed(), new AbortController()]
  const tool = started({ execute: hung.execute })
  const answers = Promise.all([tool.call({}, cancel), tool.call({}, cancel)])
  await hung.reached
  cancel.abort()
  expect((await answers).map(textOf)).toEqual([
    expect.stringMatching(/may still happen.*cancelled/),
    'The tool did not run: the call was cancelled.',
  ])
  expect(calls.map(({ outcome, ran }) => `${outcome} ${ran}`).sort()).toEqual([
    'cancelled false',
    'cancelled true',
  ])
})

test("a local call does not wait behind an agent's answer that waits for it", async () => {
  let inner
  const tool = started({
    execute({ isInner }) {
      if (isInner) return 'inner'
      inner = tool.call({ isInner: true })
      waitForToolsUntil(inner)
      return 'outer'
    },
  })
  expect([await callForText('tool'), textOf(await inner)]).toEqual(['outer', 'inner'])
})

test("an adapter's follow starts in the tick of execute, and serves agents alone", async () => {
  const steps = []
  const transition = deferred()
  const execute = () => {
    queueMicrotask(() => steps.push('microtask'))
    return 'done'
  }
  const follow = () => (steps.push('follow'), transition.promise)
  const tool = started({ execute }, () => steps.push('commit'), follow)
  await tool.call()
  expect(steps.splice(0)).toEqual(['microtask', 'commit'])

  const onAnswer = vi.fn()
  const answer = callForText('tool').then(onAnswer)
  await expect.poll(() => steps).toEqual(['follow', 'microtask', 'follow'])
  await drainQueues()
  expect(onAnswer).not.toHaveBeenCalled()
  transition.resolve()
  await answer
})

test('a follow that throws leaves no call unanswered', async () => {
  const logged = silenceErrors()
  const error = new Error('Render')
  started({}, undefined, () => Promise.reject(error))
  expect(await callForText('tool')).toBe('done')
  expect(logged).toHaveBeenCalledWith(error)
})

test('each registration error is a development warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  started({ name: 'two words' })
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/"two words" does not work.*1-128/)]])
  expect(await agent.listTools()).toEqual([])
})

test.runIf(isNative).each([
  ['leaves', (frame) => frame.remove()],
  [
    'navigates',
    (frame) => new Promise((onload) => Object.assign(frame, { onload, src: '/blank?next=1' })),
  ],
])('stopping a tool whose frame %s does not crash the tab', async (_, change) => {
  const document = await frameDocument()
  const tool = createTool({ ...BASE, document })
  await expect.poll(() => tool.getSnapshot().status).toBe('registered')
  await change(document.defaultView.frameElement)
  tool.update({ ...BASE, document, description: 'Another.' })
  tool.stop()
  await drainQueues()
  expect(tool.getSnapshot().status).toBe('idle')
})
