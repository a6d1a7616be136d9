import { bareDocument, drainQueues, useAgent } from '#support/host.js'
import { createTool } from '@webmcp/core'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

let warn
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
})
const warnings = () => warn.mock.calls.flat()

const options = (name, rest) => ({ name, description: 'A tool.', execute() {}, ...rest })

function started(...args) {
  const tool = createTool(options(...args))
  onTestFinished(tool.stop)
  return tool
}

const withText = (extra) => [
  'n'.repeat(30 + extra),
  {
    description: 'd'.repeat(500 + extra),
    inputSchema: {
      properties: { ['p'.repeat(30 + extra)]: { description: 'x'.repeat(150 + extra) } },
    },
    execute: () => 'o'.repeat(1500 + extra),
  },
]

test("says once which texts are over Chrome's lengths", async () => {
  await started(...withText(0)).call()
  expect(warnings()).toEqual([])
  for (const _ of [1, 2]) {
    const tool = started(...withText(1))
    await tool.call()
    tool.stop()
  }
  expect(warnings().map((text) => /(\d+) characters/.exec(text)[1])).toEqual([
    '31',
    '501',
    '31',
    '151',
    '1501',
  ])
})

test('says nothing in a browser without WebMCP', async () => {
  started('q'.repeat(40), { document: await bareDocument() })
  expect(warnings()).toEqual([])
})

test('says once that there are too many tools', async () => {
  for (let index = 0; index < 40; index++) started(`tool_${index}`)
  await drainQueues()
  expect(warnings()).toEqual([])
  started('one_more')
  started('two_more')
  await expect.poll(warnings).toEqual([expect.stringContaining('more than 40 tools')])
})

test('says once that a tool keeps re-registering', () => {
  const tool = started('clock')
  for (let tick = 0; tick < 20; tick++) tool.update(options('clock'))
  expect(warnings()).toEqual([])
  for (let tick = 0; tick < 20; tick++) tool.update(options('clock', { description: `At ${tick}` }))
  expect(warnings()).toEqual([expect.stringContaining('"clock" keeps re-registering')])
})

test('warns once of an overlap that lasts, and not of one that passes', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const leaving = started('route')
  started('route')
  for (const _ of [1, 2, 3]) started('row')
  vi.advanceTimersByTime(300)
  leaving.stop()
  vi.advanceTimersByTime(5000)
  expect(warnings()).toEqual([expect.stringMatching(/"row".*distinct name/)])
})
