// Plays tasks in Chromium, several pages at once, and has every call judged at the end.
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { pursue } from './agent.js'
import { FAULTS, judge, lostEditsIn, tracesOf, TRUTHS } from './judge.js'
import { overlookedPayment } from './judge-page.js'
import { openShop } from './site.js'
import { openTab } from './tab.js'
import { cycle } from './tasks.js'

/** Chromium blurs its clock by up to this. */
const CLOCK_MS = 2
const FORMS = ['edit_delivery', 'enter_customer', 'place_order']

/** Gives each answered call the witness's record of it, as `screen`. */
function addScreens(calls, records) {
  for (const call of calls.filter(({ answer }) => answer.texts)) {
    const key = JSON.stringify([call.name, call.answer.texts])
    const isOfCall = (one) => one.key === key && isDeepStrictEqual(JSON.parse(one.args), call.args)
    // A cancelled call may have left a record just like it, earlier or later.
    const inTime = records.findLastIndex(
      (one) => isOfCall(one) && one.time <= call.answeredAt + CLOCK_MS,
    )
    // The page's clock and ours may differ by more.
    const at = inTime < 0 ? records.findIndex(isOfCall) : inTime
    if (at < 0) throw new Error(`The witness missed the call ${key}`)
    const [{ key: _key, args: _args, ...screen }] = records.splice(at, 1)
    call.screen = screen
  }
}

async function playTask(task, site, tab) {
  const { latency, failureRate, failedReads } = task
  const stock = site.restock(task)
  await site.setConditions(task, cycle(task.luck))
  await tab.person('begin', task.replies)
  const nextMishaps = cycle(task.mishaps)
  const calls = []
  const planned = []
  let isUndisturbed = !failureRate && !failedReads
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
    const { order } = call.args
    call.mishaps = { pause: !!pause && !!call.mark, fill: FORMS.includes(call.name) && fill?.kind }
    if (call.mishaps.pause) await plan(tab.person('openAnotherRecord', pause.choice))
    if (call.mishaps.fill) await plan(tab.person('meddleInFill', fill))
    if (move) plan(tab.person('move', { after: msOf(move), choice: move.choice }))
    if (otherTab && order) {
      plan(sleep(msOf(otherTab)).then(() => site.editFromOtherTab(order, otherTab.choice < 0.7)))
    }

    const [signal, stopListening] = cancel ? cancelSignal(call, cancel) : []
    Object.assign(call, { start: site.ledger.length, sentAt: Date.now() })
    call.answer = await tab.hear(call, signal)
    Object.assign(call, { end: site.ledger.length, answeredAt: Date.now() })
    stopListening?.()
    if (call.answer) calls.push(call)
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

  await pursue(task, stock, { send, look })
  await Promise.all(planned)
  const { consents, records, said } = await tab.finish()
  addScreens(calls.toReversed(), records)
  return { task, calls, consents, said }
}

/** Takes tasks from the shared queue, on one page and one server. */
async function playLane(queue, { browser, folder, faults = {}, onTask }, errors) {
  const site = await openShop(folder, faults)
  const onError = (error) => errors.push(String(error))
  const played = []
  let tab
  try {
    for (const task of queue) {
      onTask?.(task)
      tab ??= await openTab(browser, site, { onError, script: faults.script })
      played.push(await playTask(task, site, tab))
      if (played.at(-1).calls.some((call) => call.answer.kind === 'none')) {
        await tab.close()
        tab = undefined
      }
    }
    // A write that nobody waits for may still be on its way.
    await sleep(250)
  } finally {
    await tab?.close()
    await site.close()
  }

  const { ledger, lostReplies } = site
  // The question of a cancelled call may be answered during the next task.
  const consents = played.flatMap((each) => each.consents)
  const calls = played.flatMap(({ task, calls: own, said }) =>
    own.map((call) => ({
      task: task.index,
      ...judge(call, { ledger, lostReplies, consents, said, calls: own }),
      ...call,
      traces: tracesOf(call, ledger),
      isOvertaken: !!overlookedPayment(call.answer.text, call, ledger),
    })),
  )
  const lostTyping = calls.filter((call) => call.screen?.isTypingLost)
  return { calls, lostEdits: [...lostEditsIn(ledger), ...lostTyping] }
}

export async function play(tasks, { pages = 4, ...settings }) {
  const queue = tasks.values()
  const errors = []
  const lanes = await Promise.all(
    Array.from({ length: pages }, () => playLane(queue, settings, errors)),
  )
  const calls = lanes.flatMap((lane) => lane.calls)
  const countEach = (verdicts) =>
    Object.fromEntries(
      Object.keys(verdicts).map((key) => [key, calls.filter((c) => c.verdict === key).length]),
    )

  return {
    calls,
    /** Uncaught in the pages. */
    errors,
    counts: countEach({ ...FAULTS, ...TRUTHS }),
    falseAnswers: calls.filter((call) => call.verdict in FAULTS),
    /** Entries of the ledger that undid an edit, and calls that erased the person's typing. */
    lostEdits: lanes.flatMap((lane) => lane.lostEdits),
    /** The successes after which the next tools had to be listed, and those after which they were not. */
    arrivals: calls.filter((call) => call.missing),
    earlyAnswers: calls.filter((call) => call.missing?.length),
  }
}
