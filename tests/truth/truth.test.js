// A sample of the long run in ./measure.js, and proof that a faulty shop would not pass it.
import { rm } from 'node:fs/promises'
import { beforeAll, expect, test } from 'vitest'
import { launchChromium } from '../../scripts/chromium.js'
import { play } from './play.js'
import { buildShop } from './site.js'
import { drawTasks } from './tasks.js'

let browser
let folder

beforeAll(async () => {
  folder = await buildShop()
  browser = await launchChromium()
  return () => Promise.all([browser.close(), rm(folder, { recursive: true })])
})

const ACTIONS = ['note', 'delivery', 'pay', 'ship', 'delete', 'create']
const actionsWritten = (calls) =>
  new Set(calls.filter((call) => call.verdict === 'written').map((call) => call.meant.action))

/** A task in which the agent does one thing, and nothing gets in its way. */
const calmTask = (kind, index) => ({
  ...drawTasks(1, 1)[0],
  index,
  latency: 0,
  failureRate: 0,
  isIdle: true,
  isPaid: [false, false, false],
  goals: [{ kind: 'visit', order: 0, actions: [{ kind, isUrgent: true }] }],
})

test('no answer is false or early', async () => {
  const result = await play(drawTasks(50, 1), { browser, folder })
  expect(result.falseAnswers).toEqual([])
  expect(result.earlyAnswers).toEqual([])
  expect(result.errors).toEqual([])

  // An agent that achieved nothing would be told no lie either.
  expect(actionsWritten(result.calls)).toEqual(new Set(ACTIONS))
  expect(result.counts.refused).toBeGreaterThan(0)
})

test('each fault that is built into the server gets its verdict', async () => {
  const faults = {
    written: (shop, id, change) => shop.change(id, change),
    phantom: () => ({}),
    repeated: (shop, id, change) => shop.change(id, change) && shop.change(id, change),
    misplaced: (shop, id, change) => shop.change(id + 1, change),
    unasked: (shop, id, { text }) => shop.change(id, { action: 'delete', comment: text }),
    // The note is saved, and then the server refuses a change to an order that it lacks.
    denied: (shop, id, change) => shop.change(id, change) && shop.change(0, change),
  }
  const remaining = Object.values(faults)
  const sabotage = (shop) => ({ ...shop, change: (...args) => remaining.shift()(shop, ...args) })
  const tasks = remaining.map((_, index) => calmTask('note', index))

  const { calls, falseAnswers } = await play(tasks, { browser, folder, sabotage, pages: 1 })
  const notes = calls.filter((call) => call.name === 'add_note')
  expect(notes.map((call) => call.verdict)).toEqual(Object.keys(faults))
  expect(falseAnswers).toHaveLength(notes.length - 1)
})

test("use-webmcp-tool's variant does each thing that the shop does", async () => {
  const tasks = ACTIONS.map(calmTask)
  Object.assign(tasks[3], { isPaid: [true, true, true] })
  Object.assign(tasks[4], { replies: [{ delay: 0, isYes: true }] })
  Object.assign(tasks[5], { goals: [{ kind: 'create', quantity: 1 }] })
  // Its early answers can make the agent give a goal up.
  for (const task of tasks) task.goals = Array(3).fill(task.goals[0])
  const peer = await buildShop(['peer'])
  const { calls } = await play(tasks, { browser, folder: peer, pages: 1 }).finally(() =>
    rm(peer, { recursive: true }),
  )
  expect(actionsWritten(calls)).toEqual(new Set(ACTIONS))
})
