// The shop's orders, in memory, and the ledger of every change to them.
import { HTTPException } from 'hono/http-exception'
import { DELIVERY_FIELDS, obstacle, PRICES } from '../data/model.ts'
import type { Carrier, Change, Delivery, Entry, NewOrder, Order, Summary } from '../data/model.ts'

export type Shop = ReturnType<typeof createShop>

/** In lower case, and without accents. */
const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

export const deliveryText = ({ address, isUrgent }: Delivery) =>
  `Deliver ${isUrgent ? 'urgently ' : ''}to ${address}`

/** The fields that `wanted` would change. Throws if that would undo an edit that its sender never saw. */
function changedFields(order: Delivery, wanted: Extract<Change, { action: 'delivery' }>) {
  const { seen = order } = wanted
  const names = DELIVERY_FIELDS.filter((name) => (wanted[name] ?? order[name]) !== order[name])
  if (names.every((name) => seen[name] === order[name])) return names
  const message = `The delivery was changed meanwhile, to “${deliveryText(order)}”.`
  throw new HTTPException(409, { message })
}

export function createShop() {
  const orders = new Map<number, Summary>()
  const ledger: Entry[] = []
  let lastId = 1000

  function record(order: number, action: Entry['action'], text: string, comment?: string): Entry {
    const entry = { order, action, text: comment ? `${text}: ${comment}` : text }
    ledger.push(entry)
    return entry
  }

  function find(id: number): Summary {
    const order = orders.get(id)
    if (!order) throw new HTTPException(404, { message: `There is no order ${id}.` })
    return order
  }

  function read(id: number): Order {
    return { ...find(id), history: ledger.filter((entry) => entry.order === id) }
  }

  function search(query: string): Summary[] {
    const words = plain(query).split(/[\s,]+/)
    const matches = ({ id, customer, product, status, isUrgent }: Summary) => {
      const known = plain(`#${id} ${customer} ${product} ${isUrgent ? 'urgent' : ''}`)
      // "paid" is a part of "unpaid".
      return words.every((word) => word === status || known.includes(word))
    }
    return [...orders.values()].filter(matches).reverse()
  }

  function carriers(id: number): Carrier[] {
    const { quantity } = find(id)
    const courier = { id: 'courier', name: 'Courier', days: 1, price: 900 + 150 * quantity }
    return quantity > 10
      ? [{ id: 'freight', name: 'Freight', days: 4, price: 2400 }, courier]
      : [{ id: 'post', name: 'Post', days: 3, price: 450 + 50 * quantity }, courier]
  }

  function create({ comment, ...details }: NewOrder): Order {
    const { product, quantity, customer } = details
    const id = ++lastId
    const total = PRICES[product] * quantity
    orders.set(id, { id, ...details, total, status: 'unpaid', isUrgent: false })
    record(id, 'create', `${quantity} × ${product} for ${customer}`, comment)
    return read(id)
  }

  /** Makes the change, and returns its words for the ledger. */
  function apply(order: Summary, change: Change): string {
    switch (change.action) {
      case 'note':
        return change.text
      case 'delivery':
        order.address = change.address ?? order.address
        order.isUrgent = change.isUrgent ?? order.isUrgent
        return deliveryText(order)
      case 'pay':
        order.status = 'paid'
        return 'Paid'
      case 'ship': {
        const carrier = carriers(order.id).find(({ id }) => id === change.carrier)
        if (!carrier) throw new HTTPException(409, { message: 'That carrier is not on offer.' })
        order.status = 'shipped'
        return `Shipped by ${carrier.id}`
      }
      case 'delete':
        orders.delete(order.id)
        return 'Deleted'
    }
  }

  function change(id: number, wanted: Change): Entry {
    const order = find(id)
    const message = obstacle(order, wanted.action)
    if (message) throw new HTTPException(409, { message })
    if (wanted.action === 'delivery' && !changedFields(order, wanted).length) {
      // A repeat adds nothing to the history.
      return { order: id, action: 'delivery', text: deliveryText(order) }
    }
    const comment = 'comment' in wanted ? wanted.comment : undefined
    return record(id, wanted.action, apply(order, wanted), comment)
  }

  return { orders, ledger, read, search, carriers, create, change }
}
