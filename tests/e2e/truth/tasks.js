// What the agent wants, what the person does meanwhile, and how the server behaves.
import fc from 'fast-check'

const upTo = (max) => fc.integer({ min: 0, max })
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' })
const share = upTo(999).map((number) => number / 1000)
const chance = (odds) => share.map((value) => value < odds)
const sometimes = (odds, item) =>
  fc.tuple(chance(odds), item).map(([is, drawn]) => (is ? drawn : undefined))
const constant = fc.constant

export const ORDERS_PER_TASK = 3

const action = fc.record({
  kind: fc.constantFrom('note', 'delivery', 'delivery', 'pay', 'ship', 'delete'),
  isUrgent: fc.boolean(),
})

const visit = fc.record({
  kind: constant('visit'),
  order: upTo(ORDERS_PER_TASK - 1),
  actions: list(action, 1, 3),
  isAllAtOnce: fc.boolean(),
  readsPage: chance(0.2),
})

const goal = fc.oneof(
  { weight: 6, arbitrary: visit },
  { weight: 2, arbitrary: fc.record({ kind: constant('create'), quantity: upTo(19) }) },
  { weight: 1, arbitrary: constant({ kind: 'search' }) },
)

/** Something that happens once the share `delay` of a request's time has passed. */
const event = fc.record({ delay: share, choice: share })

/** What goes on around one call. */
const mishaps = fc.record({
  /** The person presses something, types, or goes back. */
  move: sometimes(0.4, event),
  /** The agent thinks before a write, and meanwhile the person opens another record. */
  pause: sometimes(0.1, event),
  cancel: sometimes(0.12, event),
  otherTab: sometimes(0.2, event),
  /** A field that the agent fills is typed into by the person, or put back by the page. */
  fill: sometimes(
    0.5,
    fc.record({ kind: fc.constantFrom('type', 'reset'), delay: share, choice: share }),
  ),
})

const task = fc.record({
  latency: fc.constantFrom(0, 10, 40, 120),
  failureRate: fc.constantFrom(0, 0, 0.1, 0.3),
  failedReads: fc.constantFrom(0, 0, 0, 0, 1, 3),
  luck: list(share, 61, 61),
  isPaid: list(fc.boolean(), ORDERS_PER_TASK, ORDERS_PER_TASK),
  goals: list(goal, 1, 2),
  /** For each of the agent's calls in turn. In a fifth of the tasks there are none. */
  mishaps: sometimes(0.8, list(mishaps, 16, 16)).map((drawn) => drawn ?? [{}]),
  replies: list(fc.record({ delay: upTo(60), isYes: chance(0.7) }), 3, 3),
})

export const drawTasks = (count, seed) =>
  fc
    .sample(task, { seed, numRuns: count, unbiased: true })
    .map((drawn, index) => ({ index, isHidden: index % 3 === 2, isPersistent: true, ...drawn }))

/** The same goals, with nothing in their way. */
export const calm = (task) => ({
  ...task,
  isHidden: false,
  isPersistent: false,
  latency: 0,
  failureRate: 0,
  failedReads: 0,
  mishaps: [{}],
})

/** Returns the function that gives each item in turn, round and round. */
export function cycle(items) {
  let next = 0
  return () => items[next++ % items.length]
}
