// What the server, the forms and the tools agree on. Each rule is written once.
import { z } from 'zod'

const upTo = (max: number) => z.string().trim().max(max, `Use at most ${max} characters.`)
const text = (max: number) => upTo(max).min(1, 'Fill this in.')

export const PRICES = { 'Boston fern': 1800, Monstera: 3400, 'Olive tree': 8900, 'Clay pot': 950 }
export const PRODUCTS = Object.keys(PRICES) as (keyof typeof PRICES)[]

export const Comment = z.object({
  comment: upTo(200).optional().describe("For the order's history."),
})
export const Customer = z.object({
  customer: text(60),
  address: text(120).describe('The street and the town.'),
})
export const Item = z.object({
  product: z.enum(PRODUCTS),
  quantity: z.int('Give a whole number.').min(1, 'Order at least 1.').max(99, 'Order at most 99.'),
  ...Comment.shape,
})
export const Delivery = Customer.pick({ address: true }).extend({
  isUrgent: z.boolean().describe('Whether the order goes ahead of the others.'),
})
export const DELIVERY_FIELDS = Delivery.keyof().options
export const Note = z.object({ text: text(500).describe('What to note.') })

export const NewOrder = Customer.extend(Item.shape)
export const Change = z.discriminatedUnion('action', [
  Note.extend({ action: z.literal('note') }),
  // `seen` is the delivery as the sender last saw it.
  Delivery.partial().extend({ action: z.literal('delivery'), seen: Delivery.optional() }),
  Comment.extend({ action: z.literal('pay') }),
  Comment.extend({ action: z.literal('ship'), carrier: z.string() }),
  Comment.extend({ action: z.literal('delete') }),
])

/** How the demo's server behaves. */
export const Conditions = z.object({
  /** Each request takes up to this many milliseconds. */
  latency: z.number().min(0).max(10_000),
  failureRate: z.number().min(0).max(1),
})

export type Customer = z.infer<typeof Customer>
export type Item = z.infer<typeof Item>
export type Delivery = z.infer<typeof Delivery>
export type NewOrder = z.infer<typeof NewOrder>
export type Change = z.infer<typeof Change>
export type Conditions = z.infer<typeof Conditions>

export interface Summary extends Omit<NewOrder, 'comment'>, Delivery {
  id: number
  status: 'unpaid' | 'paid' | 'shipped'
  /** In cents, like every price. */
  total: number
}

export interface Entry {
  order: number
  action: Change['action'] | 'create'
  text: string
}

export interface Order extends Summary {
  history: Entry[]
}

/** The reply to a write. It has a `notice` if the write repeats one that was saved already. */
export type Reply<Result> = Result & { notice?: string }

export interface Carrier {
  id: string
  name: string
  days: number
  price: number
}

/** Why the order's state rules the action out, if it does. */
export function obstacle({ id, status }: Summary, action: Change['action']): string | undefined {
  if (action === 'note') return undefined
  if (status === 'shipped') return `Order ${id} has already shipped.`
  if (action === 'pay' && status === 'paid') return `Order ${id} is already paid.`
  if (action === 'ship' && status === 'unpaid') return `Order ${id} must be paid before it ships.`
  return undefined
}
