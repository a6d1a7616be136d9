// Two agents that pursue the same tasks, and differ in how they learn of the page's tools.
import { blockOf } from '../agent.js'
import { openTab } from '../tab.js'
import { calm } from '../tasks.js'
import { shop } from './app.js'

const bytesOf = (text) => Buffer.byteLength(text)

/** One call at a time, since an agent that lists after each can do no other. */
const inTurn = (goal) => ({ ...goal, isAllAtOnce: false, readsPage: false })

/** With `listsOnce` it reads only answers from then on. Otherwise it lists after each call. */
export async function readThrough(tasks, { browser, folder, listsOnce }) {
  const site = await shop.open(folder)
  const tab = await openTab(browser, shop, site)
  const counts = { calls: 0, listings: 0, answerBytes: 0, listingBytes: 0, skipped: 0, gone: 0 }
  let tools

  async function list() {
    const listed = await tab.listTools()
    counts.listings++
    counts.listingBytes += bytesOf(JSON.stringify(listed))
    tools = new Map(listed.map((tool) => [tool.name, tool]))
  }

  function learn({ toolsAdded = [], toolsChanged = [], toolsRemoved = [] } = {}) {
    for (const name of toolsRemoved) tools.delete(name)
    for (const tool of [...toolsAdded, ...toolsChanged]) tools.set(tool.name, tool)
  }

  async function send(call) {
    const tool = tools.get(call.name)
    if (!tool) return
    // Only a page block says so. A browser's listing does not.
    if (tool.unavailable) return void counts.skipped++
    counts.calls++
    const answer = await tab.hear(call)
    if (!answer?.texts) return void counts.gone++
    counts.answerBytes += bytesOf(answer.texts.join(''))
    if (listsOnce) learn(blockOf(answer))
    else await list()
    return answer
  }

  const look = async (_, names, words = '') =>
    names.every((name) => tools.get(name)?.description.includes(words))

  try {
    await list()
    for (const task of tasks) {
      const stock = site.restock(task)
      await tab.begin(calm(task))
      await shop.pursue({ ...calm(task), goals: task.goals.map(inTurn) }, stock, { send, look })
    }
  } finally {
    await tab.close()
    await site.close()
  }
  return {
    ...counts,
    roundTrips: counts.calls + counts.listings,
    bytes: counts.answerBytes + counts.listingBytes,
    /** What it got done. */
    writes: site.ledger
      .map(({ order, text }) => `${order} ${text}`)
      .filter((text) => text.includes('[')),
  }
}
