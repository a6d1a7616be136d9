// What the agent wants, what the person does meanwhile, and how the server behaves.
import fc from 'fast-check'

const upTo = (max) => fc.integer({ min: 0, max })
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' })
const share = upTo(999).map((number) => number / 1000)
const constant = fc.constant

export const ORDERS_PER_TASK = 3

const action = fc.record({
  kind: fc.constantFrom('note', 'note', 'delivery', 'pay', 'ship', 'delete'),
  isUrgent: fc.boolean(),
})

const visit = fc.record({
  kind: constant('visit'),
  order: upTo(ORDERS_PER_TASK - 1),
  actions: list(action, 1, 3),
  isAllAtOnce: fc.boolean(),
})

const goal = fc.oneof(
  { weight: 6, arbitrary: visit },
  { weight: 2, arbitrary: fc.record({ kind: constant('create'), quantity: upTo(19) }) },
  { weight: 1, arbitrary: constant({ kind: 'search' }) },
)

/** One thing that the person does, once this share of a request's time has passed. */
const move = fc.record({ delay: share, choice: share })

const task = fc.record({
  latency: fc.constantFrom(0, 10, 40, 120),
  failureRate: fc.constantFrom(0, 0, 0.1, 0.3),
  luck: list(share, 61, 61),
  isPaid: list(fc.boolean(), ORDERS_PER_TASK, ORDERS_PER_TASK),
  goals: list(goal, 1, 2),
  /** An idle person only answers questions. */
  isIdle: share.map((value) => value < 0.2),
  /** The person's move during each of the agent's calls, if any. */
  moves: list(fc.option(move, { freq: 2 }), 16, 16),
  replies: list(fc.record({ delay: upTo(60), isYes: share.map((value) => value < 0.7) }), 3, 3),
})

export const drawTasks = (count, seed) =>
  fc
    .sample(task, { seed, numRuns: count, unbiased: true })
    .map((drawn, index) => ({ index, ...drawn }))

/** Returns the function that gives each item in turn, round and round. */
export function cycle(items) {
  let next = 0
  return () => items[next++ % items.length]
}
