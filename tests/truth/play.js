// Plays tasks in Chromium, several pages at once, and has every call judged at the end.
import { setTimeout as sleep } from 'node:timers/promises'
import { createPageAgent } from '@webmcp/testing'
import { pursue } from './agent.js'
import { FAULTS, judge, tracesOf, TRUTHS } from './judge.js'
import { installPerson } from './person.js'
import { openShop } from './site.js'
import { cycle, ORDERS_PER_TASK } from './tasks.js'

/** Gives the task its own orders. The last task's stay, so that a late write still leaves a trace. */
function restock(shop, task) {
  for (const id of [...shop.orders.keys()].slice(0, -2 * ORDERS_PER_TASK)) shop.orders.delete(id)
  const customer = `Client-${task.index}-Ltd`
  const orders = task.isPaid.map((isPaid) => {
    const { id } = shop.create({ customer, address: 'Quay 1', product: 'Clay pot', quantity: 2 })
    if (isPaid) shop.change(id, { action: 'pay' })
    return id
  })
  return { customer, orders }
}

async function openTab(browser, site, errors) {
  await site.setConditions({ latency: 0, failureRate: 0 }, () => 1)
  const page = await browser.newPage({ viewport: { width: 480, height: 400 } })
  page.on('pageerror', (error) => errors.push(String(error)))
  await page.addInitScript(installPerson)
  const agent = await createPageAgent(page)
  await page.goto(site.url)
  await agent.waitForTool('start_order', { timeout: 60_000 })
  return { page, agent }
}

/** Resolves to the answer, or to nothing if the tool was no longer listed and no call was sent. */
async function hear(agent, { name, args }, patience) {
  const timer = new AbortController()
  const silence = sleep(patience, { kind: 'none' }, { signal: timer.signal })
  const answer = agent.callTool(name, args).then(
    ({ content, isError }) => ({ kind: isError ? 'error' : 'success', text: content[0]?.text }),
    ({ message }) =>
      message.startsWith('There is no tool named') ? undefined : { kind: 'failure', text: message },
  )
  return Promise.race([answer, silence]).finally(() => timer.abort())
}

async function playTask(task, site, { page, agent }, patience) {
  const { latency, failureRate } = task
  const stock = restock(site.shop, task)
  await site.setConditions({ latency, failureRate }, cycle(task.luck))
  await page.evaluate((replies) => window.person.begin(replies), task.replies)
  const nextMove = cycle(task.moves)
  const [calls, moves] = [[], []]

  async function send(call) {
    const move = nextMove()
    if (move && !task.isIdle) {
      const timed = { after: Math.floor(move.delay * (latency + 10)), choice: move.choice }
      moves.push(page.evaluate((timed) => window.person.move(timed), timed))
      // A failure is thrown below, where the moves are awaited.
      moves.at(-1).catch(() => {})
    }
    call.answer = await hear(agent, call, patience)
    if (call.answer) calls.push(call)
    return call.answer?.kind === 'success'
  }

  async function look(call, names, words = '') {
    const tools = await agent.listTools()
    const missing = names.filter(
      (name) => !tools.some((tool) => tool.name === name && tool.description.includes(words)),
    )
    // Only where neither the person nor the server can be the cause.
    if (call && !moves.length && !failureRate) call.missing = missing
    return !missing.length
  }

  await pursue(task, stock, { send, look })
  await Promise.all(moves)
  let consents
  while (!(consents = await page.evaluate(() => window.person.finish()))) await sleep(10)
  return { task, calls, consents, moves: moves.length }
}

/** Takes tasks from the shared queue, on one page and one server. */
async function playLane(queue, { browser, folder, sabotage, onTask, patience = 60_000 }, errors) {
  const site = await openShop(folder, sabotage)
  const played = []
  let tab
  try {
    for (const task of queue) {
      onTask?.(task)
      tab ??= await openTab(browser, site, errors)
      played.push(await playTask(task, site, tab, patience))
      if (played.at(-1).calls.some((call) => call.answer.kind === 'none')) {
        await tab.page.close()
        tab = undefined
      }
    }
    await tab?.page.waitForLoadState('networkidle')
  } finally {
    await tab?.page.close()
    await site.close()
  }

  const { shop, lostReplies } = site
  return played.map(({ task, calls, consents, moves }) => ({
    moves,
    calls: calls.map((call) => ({
      task: task.index,
      verdict: judge(call, { ledger: shop.ledger, lostReplies, consents }),
      ...call,
      traces: tracesOf(call, shop.ledger),
    })),
  }))
}

export async function play(tasks, { pages = 4, ...settings }) {
  const queue = tasks.values()
  const errors = []
  const lanes = Array.from({ length: pages }, () => playLane(queue, settings, errors))
  const played = (await Promise.all(lanes)).flat()
  const calls = played.flatMap((task) => task.calls)
  const countEach = (verdicts) =>
    Object.fromEntries(
      Object.keys(verdicts).map((key) => [key, calls.filter((c) => c.verdict === key).length]),
    )

  return {
    calls,
    /** Uncaught in the pages. */
    errors,
    moves: played.reduce((sum, task) => sum + task.moves, 0),
    counts: countEach({ ...FAULTS, ...TRUTHS }),
    falseAnswers: calls.filter((call) => call.verdict in FAULTS),
    /** The successes after which the next tools had to be listed, and those after which they were not. */
    arrivals: calls.filter((call) => call.missing),
    earlyAnswers: calls.filter((call) => call.missing?.length),
  }
}
