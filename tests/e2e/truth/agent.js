// What the agent calls. Each write carries a mark of its own, which the ledger keeps, and which a
// second try repeats.

const PRODUCT = 'Monstera'
const ADDRESS = 'Quay 1'
const MAX_TRIES = 3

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
  return { name, args: { order, ...args }, mark, meant: { order, action: kind, text } }
}

const isInDoubt = ({ kind, text }) =>
  kind === 'cancelled' || (kind === 'error' && /may have (run|been saved)/.test(text))
const isFinal = ({ kind, text }) => kind === 'success' || /was saved|declined/.test(text)

/**
 * `send(call)` resolves to the answer, or to nothing if the call was not sent. `look(call, names,
 * words)` resolves to whether those tools are listed after the call, with those words in their
 * descriptions.
 */
export async function pursue(task, { orders, customer }, { send, look }) {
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

  /** Once an answer has left it in doubt, it tries until it knows. `getBack` leads to the tool again. */
  async function write(call, getBack) {
    let answer = await send({ ...call })
    if (!answer || !isInDoubt(answer)) return
    for (let tries = 1; tries < MAX_TRIES && !(answer && isFinal(answer)); tries++) {
      if (!(await getBack())) return
      answer = await send({ ...call, isRetry: true })
    }
  }

  async function visit(goal) {
    const order = orders[goal.order]
    const words = `order ${order}`
    // With two addresses at once, the agent's own retry of one would undo the other.
    const isSuperseded = ({ kind }, at) =>
      kind === 'delivery' && goal.actions.findLastIndex((other) => other.kind === kind) > at
    const actions = goal.actions.filter((...each) => !goal.isAllAtOnce || !isSuperseded(...each))
    const calls = actions.map((action) => toCall(action, order, newMark()))
    const open = () => ({ name: 'open_order', args: { order }, finds: [order] })
    const isOpen = await reach(
      open,
      calls.map((call) => call.name),
      words,
    )
    // One missing tool is no reason to give up the others.
    if (!isOpen && !(await look(undefined, ['add_note'], words))) return

    const writeHere = (call) =>
      write(call, async () => (await look(undefined, [call.name], words)) || send(open()))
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
    if (await reachLastStep()) await write(place, reachLastStep)
  }

  for (const goal of task.goals)
    await { visit, create, search: () => send(search()) }[goal.kind](goal)
}
