// A sample of the long runs, and proof that a faulty shop would not pass them.
import { rm } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { play } from '../play.js'
import { launchBrowser } from '../tab.js'
import { calm, drawTasks } from '../tasks.js'
import { shop as app } from './app.js'
import { forgetKeys } from './faults.js'
import { readThrough } from './readers.js'

let browser
let folder

beforeAll(async () => {
  folder = await app.build()
  browser = await launchBrowser()
  return () => Promise.all([browser.close(), rm(folder, { recursive: true })])
})

async function buildVariant(...variants) {
  const built = await app.build(variants)
  onTestFinished(() => rm(built, { recursive: true }))
  return built
}

const ACTIONS = ['note', 'delivery', 'pay', 'ship', 'delete', 'create']
const actionsWritten = (calls) =>
  new Set(calls.filter((call) => call.verdict === 'written').map((call) => call.meant.action))
const faultsIn = ({ falseAnswers }) => falseAnswers.map((call) => `${call.name} ${call.verdict}`)

const CREATE = { kind: 'create', quantity: 1 }
const NOW = { delay: 0, choice: 0 }
const visit = (...kinds) => ({
  kind: 'visit',
  order: 0,
  actions: kinds.map((kind) => ({ kind, isUrgent: true })),
})

/** A task of one goal, in which nothing but `mishaps` gets in the way of the first calls. */
const taskOf = (goal, mishaps = [], rest = {}) => ({
  ...calm(drawTasks(1, 1)[0]),
  isPaid: [false, false, false],
  replies: [{ delay: 0, isYes: true }],
  goals: [goal],
  mishaps: [...mishaps, ...Array(16).fill({})],
  ...rest,
})

const playInTurn = (tasks, settings) =>
  play(
    tasks.map((task, index) => ({ ...task, index })),
    { app, browser, folder, pages: 1, ...settings },
  )

/** Gives each reply to a write to `change`. */
const onWrites = (change) => (fetch) => async (request) =>
  request.method === 'POST' ? change(await fetch(request)) : fetch(request)
const timeout = () => new Response('The reply timed out.', { status: 504 })

test('no answer is false or early, and no edit is lost', async () => {
  const result = await play(drawTasks(30, 1), { app, browser, folder })
  expect(result.falseAnswers).toEqual([])
  expect(result.lostEdits).toEqual([])
  expect(result.earlyAnswers).toEqual([])
  expect(result.errors).toEqual([])

  // An agent that achieved nothing would be told no lie either.
  expect(result.counts.written).toBeGreaterThan(10)
  expect(result.counts.refused).toBeGreaterThan(0)
})

test('each fault that is built into the server gets its verdict', async () => {
  const changes = {
    written: (shop, id, change) => shop.change(id, change),
    phantom: () => ({}),
    repeated: (shop, id, change) => shop.change(id, change) && shop.change(id, change),
    misplaced: (shop, id, change) => shop.change(id + 1, change),
    unasked: (shop, id, { text }) => shop.change(id, { action: 'delete', comment: text }),
    // The note is saved, and then the server refuses a change to an order that it lacks.
    denied: (shop, id, change) => shop.change(id, change) && shop.change(0, change),
  }
  const remaining = Object.values(changes)
  const shop = (real) => ({ ...real, change: (...args) => remaining.shift()(real, ...args) })
  const tasks = remaining.map(() => taskOf(visit('note')))

  const { calls } = await playInTurn(tasks, { faults: { shop } })
  const notes = calls.filter((call) => call.name === 'add_note')
  expect(notes.map((call) => call.verdict)).toEqual(Object.keys(changes))
})

test('a server that forgets the attempts acts twice, after a lost reply and after a cancellation', async () => {
  let replies = 0
  const failing = onWrites((reply) => (replies++ ? sleep(300, reply) : timeout()))
  const fetch = (real) => failing(forgetKeys(real))
  const tasks = [taskOf(CREATE), taskOf(visit('note'), [{}, { cancel: NOW }])]
  const result = await playInTurn(tasks, { faults: { fetch } })
  expect(faultsIn(result)).toEqual(['place_order duplicated', 'add_note repeated'])
})

test("a server that ignores what a save has seen loses the other tab's edit", async () => {
  const shop = (real) => ({
    ...real,
    change: (id, change) => real.change(id, { ...change, seen: undefined }),
  })
  const task = taskOf(visit('delivery'), [{}, { otherTab: NOW }])
  const { lostEdits } = await playInTurn([task], { faults: { shop } })
  expect(lostEdits).toMatchObject([{ before: { address: expect.stringMatching('other') } }])
})

test('a cache that hides failed reads makes the page give a false reason', async () => {
  const cache = new Map()
  const withCache = (fetch) => async (request) => {
    const response = await fetch(request)
    if (response.ok) cache.set(request.url, response.clone())
    return response.status === 503 ? (cache.get(request.url)?.clone() ?? response) : response
  }
  const fetch = (real) => onWrites(timeout)(withCache(real))
  const task = taskOf(visit('pay', 'ship'), [], { failedReads: 3 })
  const result = await playInTurn([task], { faults: { fetch } })
  expect(faultsIn(result)).toEqual(['ship_by_courier misexplained'])
})

test('without its guards, a pause, the typing and a reset each lead to a wrong write', async () => {
  const tasks = [
    taskOf(visit('pay', 'note'), [{}, {}, { pause: NOW }]),
    taskOf(visit('delivery'), [{}, { fill: { ...NOW, kind: 'type' } }]),
    taskOf(visit('delivery'), [{}, { fill: { ...NOW, kind: 'reset', choice: 0.9 } }]),
  ]
  const unguarded = await buildVariant(
    'no-pinned',
    'no-fresh-look',
    'no-typing-guard',
    'no-read-back',
  )
  expect(faultsIn(await playInTurn(tasks, { folder: unguarded }))).toEqual([
    'add_note misplaced',
    'edit_delivery misplaced',
    'edit_delivery misplaced',
  ])

  const { calls } = await playInTurn(tasks)
  const verdicts = calls.filter((call) => call.mark).map((call) => call.verdict)
  expect(verdicts).toEqual(['written', 'refused', 'refused', 'refused'])
})

test('without pins, a write after a pause is refused, and then reaches the right order', async () => {
  const task = taskOf(visit('pay', 'note'), [{}, {}, { pause: NOW }])
  const variants = ['no-pinned']
  const { calls } = await playInTurn([task], { folder: await buildVariant(...variants), variants })
  const verdicts = calls.filter((call) => call.mark).map((call) => call.verdict)
  expect(verdicts).toEqual(['written', 'refused', 'written'])
})

test('without settling, a page block is false', async () => {
  const fetch = (real) => async (request) => sleep(200, await real(request))
  const unsettled = await buildVariant('no-settling')
  const result = await playInTurn([taskOf(CREATE)], {
    folder: unsettled,
    faults: { fetch },
  })
  // Which call is the first to be caught depends on how far the agent gets with such answers.
  expect(faultsIn(result).join()).toMatch(/unsettled|misdescribed/)
})

test.each(['peer-careful', 'peer-readme'])(
  '%s does each thing that the shop does',
  async (name) => {
    const goals = [...ACTIONS.slice(0, -1).map((kind) => visit(kind)), CREATE]
    // Its early answers can make the agent give a goal up.
    const tasks = goals.map((goal) => taskOf(goal, [], { goals: Array(3).fill(goal) }))
    tasks[ACTIONS.indexOf('ship')].isPaid = [true, true, true]
    const { calls } = await playInTurn(tasks, { folder: await buildVariant(name) })
    expect(actionsWritten(calls)).toEqual(new Set(ACTIONS))
  },
)

test('an agent that lists once does each thing, and calls no tool that is gone', async () => {
  const goals = [CREATE, visit('ship', 'note', 'delivery', 'pay', 'ship')]
  const task = taskOf(CREATE, [], { goals: [...goals, { ...visit('delete'), order: 1 }] })
  const { writes, ...counts } = await readThrough([task], { browser, folder, listsOnce: true })
  expect(writes).toHaveLength(ACTIONS.length)
  expect(counts).toMatchObject({ listings: 1, skipped: 1, gone: 0 })
})
