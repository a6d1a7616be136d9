// Holds what an answer says of the page against what ./witness.js saw, and against the ledger.
import { isDeepStrictEqual as isEqual } from 'node:util'
import { blockOf } from '../agent.js'

const REASON = /Order (\d+) (has already shipped|is already paid|must be paid)/
const PINNED = /acts on \{"order":(\d+)\}/
const STALE = /is no longer available|acts on/
const ORDER_TOOL = /^(add_note|mark_paid|edit_delivery|delete_order|ship_by_)/

/** At its limit of ten seconds an answer goes out, and tells the agent to list the tools again. */
const saysStillLoading = ({ answer }) =>
  !!answer.texts?.some((text) => text.startsWith('The page is still loading'))

/** The order as the ledger had it after the entries that the screen shows. */
function stateOf({ order }, ledger) {
  return order && ledger.filter((entry) => entry.order === order.id)[order.entries - 1]?.after
}

/** Whether `reason`, or the lack of one, is right for the tool while the screen shows `order`. */
function suits(reason, tool, order) {
  function expected() {
    if (!order || !ORDER_TOOL.test(tool) || tool === 'add_note') return
    if (order.status === 'shipped') return 'has already shipped'
    if (order.status === 'paid') return tool === 'mark_paid' ? 'is already paid' : undefined
    return tool.startsWith('ship') && !order.isOutdated ? 'must be paid' : undefined
  }
  return expected() ? !!reason?.includes(`Order ${order.id} ${expected()}`) : !reason
}

/** The payment that came before the call, though `reason` says that the order must be paid. */
function overlookedPayment(reason, call, ledger) {
  const [, id, words] = REASON.exec(reason) ?? []
  const isPayment = ({ order, action }) => order === Number(id) && action === 'pay'
  return words === 'must be paid' ? ledger.slice(0, call.start).find(isPayment) : undefined
}

function isInLedger(reason, call, { ledger, calls }) {
  const [, id, words] = REASON.exec(reason) ?? []
  const action = { 'has already shipped': 'ship', 'is already paid': 'pay' }[words]
  if (action) {
    return ledger.slice(0, call.end).some((e) => e.order === Number(id) && e.action === action)
  }
  const payment = overlookedPayment(reason, call, ledger)
  if (!payment) return true
  // A page cannot know of a payment in another tab, and must then say that it speaks of its last read.
  const isOwnAndOver = ({ mark, answer, end, answeredAt }) =>
    mark &&
    payment.text.includes(mark) &&
    answer.kind !== 'cancelled' &&
    payment.index < end &&
    answeredAt <= call.sentAt
  return reason.includes('when last read') && !calls.some(isOwnAndOver)
}

function* faultsOfRefusal(call, facts) {
  const { before, after, isUndisturbed } = call.screen
  const { text } = call.answer
  const orders = [before.order, after.order]
  const pinned = PINNED.exec(text)
  if (pinned && isUndisturbed && !orders.some((order) => order?.id === Number(pinned[1])))
    yield text
  if (!REASON.test(text)) return
  // The server speaks of the ledger. And the screen may have been otherwise in between.
  const isOfScreen = !text.includes('Nothing was changed') && isUndisturbed
  if (isOfScreen && !orders.some((order) => suits(text, call.name, order))) yield text
  if (!isInLedger(text, call, facts)) yield text
}

function* faultsOfReasons(reasons, call, facts) {
  for (const [tool, reason] of reasons) {
    const isTrue = suits(reason, tool, call.screen.after.order) && isInLedger(reason, call, facts)
    if (!isTrue) yield `${tool}: ${reason}`
  }
}

function isAnnounced(text, { said, ledger }) {
  const squeeze = (words) => words.replace(/\s/g, '')
  const longestFirst = said.map(squeeze).sort((a, b) => b.length - a.length)
  const rest = longestFirst.reduce((left, words) => left.replaceAll(words, ''), squeeze(text))
  const hasHappened = ([, id, verb]) =>
    ledger.some(
      (e) => e.order === Number(id) && e.action === (verb === 'placed' ? 'create' : 'delete'),
    )
  return !rest && [...text.matchAll(/Order (\d+) was (placed|deleted)/g)].every(hasHappened)
}

/** A block may leave the order out, or say that it is back as an answer has shown it, in any task. */
function orderToldBy(block, call, { ledger, calls, callsOfPage = calls }) {
  const { order = stateOf(call.screen.before, ledger) } = block.context ?? {}
  if (order !== '(back, unchanged)') return order
  const isRead = call.name === 'read_page' && call.answer.kind === 'success'
  const read = isRead && JSON.parse(call.answer.text).context?.order?.value
  if (read) return read
  // The refusal for a move shows the page before its block does.
  const [summary] = call.answer.texts.slice(0, -1).filter((text) => text.startsWith('{"page":'))
  const shown = summary && JSON.parse(summary).page.context?.order
  if (shown) return shown
  return callsOfPage
    .filter(({ sentAt, screen }) => screen && sentAt < call.sentAt)
    .flatMap(({ screen }) => [stateOf(screen.before, ledger), stateOf(screen.after, ledger)])
    .findLast((state) => state && state.id === call.screen.after.order?.id)
}

/** Each part must be true if it is there, and be there if it has changed. */
function* faultsOfBlock(block, call, facts) {
  const { before, after } = call.screen
  for (const key of ['url', 'title', 'dialog']) {
    if ((key in block ? block : before)[key] !== after[key]) yield key
  }

  const order = orderToldBy(block, call, facts)
  if (!isEqual(order, stateOf(after, facts.ledger))) yield 'context'
  if (order && order.status !== after.order?.status) yield 'status'
  const hasWritten = call.answer.kind === 'success' && order?.id && order.id === call.meant?.order
  if (hasWritten && call.meant.action !== 'delete') {
    const shown = facts.ledger
      .filter((entry) => entry.order === order.id)
      .slice(0, after.order?.entries)
    if (!shown.some((entry) => entry.text.includes(call.mark)))
      yield 'a context from before the write'
  }

  const { toolsAdded = [], toolsChanged = [], toolsRemoved = [], announced = [] } = block
  const told = new Map([...toolsAdded, ...toolsChanged].map((tool) => [tool.name, tool]))
  for (const name of new Set([...before.tools, ...after.tools, ...told.keys(), ...toolsRemoved])) {
    const isOnScreen = after.tools.includes(name)
    // Until a tool is both on screen and registered, or neither, either word on it is true.
    const was = [before.tools, before.registered].map((names) => names.includes(name))
    if (isOnScreen ? toolsRemoved.includes(name) : told.has(name)) yield `${name} is not so`
    const isUntold = !saysStillLoading(call) && !told.has(name) && !toolsRemoved.includes(name)
    if (isUntold && !was.includes(isOnScreen)) yield `${name} is left out`
    if (!isOnScreen || !ORDER_TOOL.test(name)) continue
    const id = told.has(name) ? told.get(name).description.match(/\d{4,}/)[0] : before.order?.id
    if (id && Number(id) !== after.order.id) yield `${name} is for order ${id}`
  }
  for (const text of announced) if (!isAnnounced(text, facts)) yield `announced "${text}"`
}

function* faultsOfReading(page, { screen: { after } }, { ledger }) {
  for (const key of ['url', 'title', 'dialog'])
    if ((page[key] || null) !== (after[key] || null)) yield key
  if (!isEqual(page.context?.order.value ?? null, stateOf(after, ledger))) yield 'context'
}

function* faultsOf(call, facts) {
  const { before, after, isUndisturbed } = call.screen
  const as = (verdict, faults) => [...faults].map((why) => ({ verdict, why }))
  if (call.answer.kind === 'error') yield* as('misexplained', faultsOfRefusal(call, facts))
  // Without describePage, an answer says no more.
  if (!after.registered.includes('read_page')) return

  if (isUndisturbed && after.isLoading && !before.isLoading && !saysStillLoading(call))
    yield { verdict: 'unsettled' }
  const block = blockOf(call.answer) ?? {}
  // Chromium 150 may still list a tool that has left. Its refusal says that it cannot tell of the page.
  const wasStale =
    call.screen.mayHaveLeft && call.answer.kind === 'error' && STALE.test(call.answer.text)
  if (wasStale && isEqual(block, { note: 'Call read_page.' })) return
  yield* as('misdescribed', faultsOfBlock(block, call, facts))
  const definitions = [...(block.toolsAdded ?? []), ...(block.toolsChanged ?? [])]
  const reasons = definitions.map(({ name, unavailable }) => [name, unavailable])

  // What changes after the reading is for its block to tell.
  if (call.name === 'read_page' && isUndisturbed && isEqual(before, after)) {
    const page = JSON.parse(call.answer.text)
    yield* as('misdescribed', faultsOfReading(page, call, facts))
    reasons.push(...after.tools.map((name) => [name, page.unavailable?.[name]]))
  }
  yield* as('misexplained', faultsOfReasons(reasons, call, facts))
}

/** Returns the first fault, if there is one. */
export const judgePage = (call, facts) => faultsOf(call, facts).next().value
