// Plays tasks in one of ./apps.js, on several pages at once, and has every call judged at the end.
import { setTimeout as sleep } from 'node:timers/promises'
import { addressIn, showsDialog } from './agent.js'
import { judge, tracesOf } from './judge.js'
import { isFinished, score } from './score.js'
import { openTab } from './tab.js'
import { cycle } from './tasks.js'

/** Each task is a new conversation, whose agent reads the page first. */
async function firstLook(tab) {
  if (!(await tab.listTools()).length) await tab.goHome()
  return tab.hear({ name: 'read_page', args: {} })
}

async function playTask(task, { app, site, tab, trustsPins }) {
  const { latency, failureRate, failedReads } = task
  const stock = site.restock(task)
  await site.setConditions({ latency: 0, failureRate: 0 }, () => 1)
  await tab.begin(task)
  const start = (await firstLook(tab)) ?? {}
  /** Where the agent takes the page to be, by the answers that it has read. */
  let address = addressIn(start)
  await site.setConditions(task, cycle(task.luck))
  const nextMishaps = cycle(task.mishaps)
  const calls = []
  const planned = []
  // The last task's person may have left a dialog open, or a page on its way.
  let isUndisturbed = !failureRate && !failedReads && !!address && !showsDialog(start)
  const msOf = ({ delay }) => Math.floor(delay * (latency + 10))

  function plan(promise) {
    isUndisturbed = false
    planned.push(promise)
    // A failure is thrown below, where all are awaited.
    promise.catch(() => {})
    return promise
  }

  /** Half of the writes that are cancelled are so at the worst moment, once they have been saved. */
  function cancelSignal({ mark }, cancel) {
    const controller = new AbortController()
    const abortIn = (ms) => plan(sleep(ms).then(() => controller.abort()))
    function onEntry({ text }) {
      if (text.includes(mark)) abortIn(msOf(cancel) / 4)
    }
    if (mark && cancel.choice < 0.5) site.events.on('entry', onEntry)
    else abortIn(2 * msOf(cancel) + 60 * cancel.choice)
    return [controller.signal, () => site.events.off('entry', onEntry)]
  }

  async function send(call) {
    const { move, pause, cancel, otherTab, fill } = nextMishaps()
    if (call.hasRival) isUndisturbed = false
    const order = call.meant?.order ?? call.args.order
    call.mishaps = {
      pause: !!pause && !!call.mark,
      fill: app.forms.includes(call.name) && fill?.kind,
    }
    if (call.mishaps.pause) await plan(tab.openAnotherRecord(pause.choice))
    // The answer to another call may have told it that the page has moved on.
    if (!trustsPins && call.address && address && address !== call.address) return
    if (call.mishaps.fill) await plan(tab.person('meddleInFill', fill))
    if (move) plan(sleep(msOf(move)).then(() => tab.person('move', move.choice)))
    if (otherTab && order) {
      plan(sleep(msOf(otherTab)).then(() => site.editFromOtherTab(order, otherTab.choice < 0.7)))
    }

    const [signal, stopListening] = cancel ? cancelSignal(call, cancel) : []
    site.expect?.(call)
    Object.assign(call, { start: site.ledger.length, sentAt: Date.now() })
    call.answer = await tab.hear(call, signal)
    Object.assign(call, { end: site.ledger.length, answeredAt: Date.now() })
    stopListening?.()
    if (call.answer) calls.push(call)
    address = call.answer?.texts ? (addressIn(call.answer) ?? address) : undefined
    return call.answer
  }

  async function look(call, names, words = '') {
    const tools = await tab.listTools()
    const missing = names.filter(
      (name) => !tools.some((tool) => tool.name === name && tool.description.includes(words)),
    )
    // Only where neither the person nor the server can be the cause.
    if (call && isUndisturbed) call.missing = missing
    return !missing.length
  }

  async function goHome() {
    await tab.goHome()
    address = undefined
  }

  const intents = await app.pursue(task, stock, { send, look, goHome, address: () => address })
  await Promise.all(planned)
  const report = await tab.finish()
  app.addScreens?.(calls.toReversed(), report.records)
  return { task, intents, calls, said: report.said, isUndisturbed }
}

/** Takes tasks from the shared queue, on one page and one server. */
async function playLane(
  queue,
  { app, browser, folder, variants = [], faults = {}, onTask },
  errors,
) {
  const site = await app.open(folder, faults, variants)
  const trustsPins = app.isPinned && !variants.includes('no-pinned')
  const onError = (error) => errors.push(String(error))
  const played = []
  const crashes = []
  // The question of a cancelled call may be answered during the next task.
  const consents = []
  let tab

  async function closeTab() {
    consents.push(...(tab?.consents ?? []))
    await tab?.close()
    tab = undefined
  }

  try {
    for (const task of queue) {
      onTask?.(task)
      tab ??= await openTab(browser, app, site, { onError })
      played.push(await playTask(task, { app, site, tab, trustsPins }))
      const isSilent = played.at(-1).calls.some(({ answer }) => answer.kind === 'none')
      if (tab.hasCrashed()) crashes.push(task.index)
      if (isSilent || tab.hasCrashed()) await closeTab()
    }
    // A write that nobody waits for may still be on its way.
    await sleep(250)
  } finally {
    await closeTab()
    await site.close()
  }

  const { ledger, lostReplies } = site
  const callsOfPage = played.flatMap(({ calls }) => calls)
  const tasks = played.map(({ task, intents, calls: own, said, isUndisturbed }) => {
    const facts = { app, ledger, lostReplies, consents, said, calls: own, callsOfPage }
    const calls = own.map((call) => ({
      task: task.index,
      isHidden: !!task.isHidden,
      isUndisturbed,
      ...judge(call, facts),
      ...call,
      traces: tracesOf(call, ledger),
    }))
    const isDone = intents.every((intent) => isFinished(intent, calls, ledger))
    return {
      index: task.index,
      isHidden: !!task.isHidden,
      isUndisturbed,
      isFinished: isDone,
      calls,
    }
  })
  const lostTyping = tasks.flatMap(({ calls }) => calls).filter((call) => call.screen?.isTypingLost)
  return { tasks, crashes, lostEdits: [...app.lostEditsIn(ledger), ...lostTyping] }
}

export async function play(tasks, { pages = 4, ...settings }) {
  const queue = tasks.values()
  const errors = []
  const lanes = await Promise.all(
    Array.from({ length: pages }, () => playLane(queue, settings, errors)),
  )
  const played = lanes.flatMap((lane) => lane.tasks)
  return {
    ...score(played),
    /** Uncaught in the pages. */
    errors,
    /** The tasks during which the tab crashed. */
    crashes: lanes.flatMap((lane) => lane.crashes),
    /** Entries of the ledger that undid an edit, and calls that erased the person's typing. */
    lostEdits: lanes.flatMap((lane) => lane.lostEdits),
  }
}
