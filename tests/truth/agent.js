// An agent that never pauses. Each write carries a mark of its own, which the ledger keeps.

const PRODUCT = 'Monstera'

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

/**
 * `send(call)` resolves to whether the answer was a success. `look(call, names, words)` resolves to
 * whether those tools are listed after the call, with those words in their descriptions.
 */
export async function pursue(task, { orders, customer }, { send, look }) {
  let marks = 0
  const newMark = () => `[${task.index}.${++marks}]`

  const search = () => ({ name: 'search_orders', args: { query: customer }, finds: orders })

  /** Makes a call that leads to other tools, and tries once more if they are not there. */
  async function reach(makeCall, names, words) {
    for (let attempt = 0; attempt < 2; attempt++) {
      const call = makeCall()
      if (await send(call)) {
        if (await look(call, names, words)) return true
      } else if (await look(undefined, ['cancel_order'])) {
        await send({ name: 'cancel_order', args: {} })
      }
    }
    return look(undefined, names, words)
  }

  async function visit(goal) {
    const order = orders[goal.order]
    const calls = goal.actions.map((action) => toCall(action, order, newMark()))
    const open = () => ({ name: 'open_order', args: { order }, finds: [order] })
    const names = calls.map((call) => call.name)
    if (!(await reach(open, names, `order ${order}`))) return
    if (goal.isAllAtOnce) await Promise.all(calls.map(send))
    else for (const call of calls) await send(call)
  }

  async function create(goal) {
    const [buyer, mark, quantity] = [`Buyer ${task.index}-${marks}`, newMark(), goal.quantity + 1]
    const start = () => ({ name: 'start_order', args: {} })
    const enter = () => ({ name: 'enter_customer', args: { customer: buyer, address: 'Quay 1' } })
    if (!(await reach(search, ['start_order']))) return
    if (!(await reach(start, ['enter_customer']))) return
    if (!(await reach(enter, ['place_order'], buyer))) return
    await send({
      name: 'place_order',
      args: { customer: buyer, product: PRODUCT, quantity, comment: mark },
      mark,
      meant: { action: 'create', text: `${quantity} × ${PRODUCT} for ${buyer}: ${mark}` },
    })
  }

  for (const goal of task.goals)
    await { visit, create, search: () => send(search()) }[goal.kind](goal)
}
