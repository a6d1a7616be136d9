// The calls that a task's goals take in the shop.
import { write as writeUntilFinal } from '../agent.js'

const PRODUCT = 'Monstera'
const ADDRESS = 'Quay 1'

/** The call for an action, and the ledger's entry if it happens. */
function toCall({ kind, isUrgent }, order, mark) {
  const [name, args, text] = {
    note: ['add_note', { text: mark }, mark],
    delivery: [
      'edit_delivery',
      { address: mark, isUrgent },
      `Deliver ${isUrgent ? 'urgently ' : ''}to ${mark}`,
    ],
    pay: ['mark_paid', { comment: mark }, `Paid: ${mark}`],
    ship: ['ship_by_courier', { comment: mark }, `Shipped by courier: ${mark}`],
    delete: ['delete_order', { comment: mark }, `Deleted: ${mark}`],
  }[kind]
  return {
    name,
    args: { order, ...args },
    mark,
    address: `/shop/orders/${order}`,
    meant: { order, action: kind, text },
  }
}

/** The question before a deletion covers the page, and an order's delivery cannot change as it ships. */
const areRivals = ({ meant: one }, { meant: other }) =>
  one.action === 'delete' || (one.action === 'ship' && other.action === 'delivery')

/**
 * `send(call)` resolves to the answer, or to nothing if the call was not sent. `look(call, names,
 * words)` resolves to whether those tools are listed after the call, with those words in their
 * descriptions.
 */
export async function pursue(task, { orders, customer }, { send, look }) {
  const intents = []
  let marks = 0
  const newMark = () => `[${task.index}.${++marks}]`

  const search = () => ({ name: 'search_orders', args: { query: customer }, finds: orders })

  /** Makes a call that leads to other tools, and tries once more if they are not there. */
  async function reach(makeCall, names, words) {
    for (let attempt = 0; attempt < 2; attempt++) {
      const call = makeCall()
      if ((await send(call))?.kind === 'success') {
        if (await look(call, names, words)) return true
      } else if (await look(undefined, ['close_dialog'])) {
        await send({ name: 'close_dialog', args: {} })
      }
    }
    return look(undefined, names, words)
  }

  /** The shop knows a repeat, so an agent that is in doubt tries until it knows. */
  const write = (call, getBack) =>
    writeUntilFinal(call, { ...task, send, getBack, isSafeToRepeat: true })

  async function visit(goal) {
    const order = orders[goal.order]
    const words = `order ${order}`
    // With two addresses at once, the agent's own retry of one would undo the other.
    const isSuperseded = ({ kind }, at) =>
      kind === 'delivery' && goal.actions.findLastIndex((other) => other.kind === kind) > at
    const actions = goal.actions.filter((...each) => !goal.isAllAtOnce || !isSuperseded(...each))
    const calls = actions.map((action) => toCall(action, order, newMark()))
    for (const call of goal.isAllAtOnce ? calls : []) {
      call.hasRival = calls.some((other) => other !== call && areRivals(other, call))
    }
    intents.push(...calls)
    const open = () => ({ name: 'open_order', args: { order }, finds: [order] })
    const isOpen = await reach(
      open,
      calls.map((call) => call.name),
      words,
    )
    // One missing tool is no reason to give up the others.
    if (!isOpen && !(await look(undefined, ['add_note'], words))) return

    async function getBack({ name, mark }) {
      const isThere = () => look(undefined, [name], words)
      // To save an address again is a new edit, so the agent looks for its first try in the history.
      if (name !== 'edit_delivery' && (await isThere())) return true
      const answer = await send(open())
      const isSaved = name === 'edit_delivery' && answer?.text.includes(mark)
      return answer?.kind === 'success' && !isSaved && isThere()
    }
    const writeHere = (call) => write(call, () => getBack(call))
    if (goal.isAllAtOnce) await Promise.all(calls.map(writeHere))
    else for (const call of calls) await writeHere(call)
    if (goal.readsPage) await send({ name: 'read_page', args: {} })
  }

  async function create(goal) {
    const [buyer, mark, quantity] = [`Buyer ${task.index}-${marks}`, newMark(), goal.quantity + 1]
    const start = () => ({ name: 'start_order', args: {} })
    const enter = () => ({ name: 'enter_customer', args: { customer: buyer, address: ADDRESS } })
    const reachLastStep = async () =>
      (await look(undefined, ['place_order'], buyer)) ||
      ((await reach(search, ['start_order'])) &&
        (await reach(start, ['enter_customer'])) &&
        reach(enter, ['place_order'], buyer))
    const text = `${quantity} × ${PRODUCT} for ${buyer}: ${mark}`
    const place = {
      name: 'place_order',
      args: { customer: buyer, product: PRODUCT, quantity, comment: mark },
      mark,
      meant: { action: 'create', text, address: ADDRESS },
    }
    intents.push(place)
    if (await reachLastStep()) await write(place, reachLastStep)
  }

  for (const goal of task.goals)
    await { visit, create, search: () => send(search()) }[goal.kind](goal)
  return intents
}
