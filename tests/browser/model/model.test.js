// Random sequences of everything that can happen to a tool. MODEL_RUNS sets how many for each host.
import { bareDocument, isNative, toolNames } from '#support/host.js'
import { createAgent, installModelContext } from '@webmcp/testing'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, inject, test, vi } from 'vitest'
import { createWorld, NAMES, nextTask, OWNER_COUNT } from './world.js'

const SEED = 20_261_225
const WEIGHTS = {
  start: 5,
  stop: 2,
  rerender: 1,
  describe: 2,
  rename: 2,
  toggle: 1,
  refuse: 2,
  retarget: 2,
  lock: 1,
  guard: 1,
  call: 7,
  release: 2,
  decline: 1,
  finish: 2,
  cancel: 1,
  take: 1,
  free: 1,
  settle: 3,
  wait: 8,
  yield: 1,
}

const sequences = fc.array(
  fc.tuple(
    fc.oneof(
      ...Object.entries(WEIGHTS).map(([step, weight]) => ({
        arbitrary: fc.constant(step),
        weight,
      })),
    ),
    fc.nat(OWNER_COUNT - 1),
    fc.constantFrom(...NAMES),
  ),
  { maxLength: 40, size: 'max' },
)

/** What the design says of a name at rest: the tool that is listed, and each owner's status. */
function expectedOf(world, name) {
  const wanting = world.owners.filter((owner) => owner.since && owner.name === name)
  if (world.isTaken(name)) {
    return { description: 'Outsider.', statuses: wanting.map((owner) => [owner, ['error']]) }
  }
  const [holder] = wanting.filter((owner) => !owner.isRefused).sort((a, b) => b.since - a.since)
  const statusOf = (owner) => {
    if (owner === holder) return ['registered']
    if (!owner.isRefused) return ['shadowed']
    // Behind the holder, an owner may never have been put to the host.
    return owner.since < holder?.since ? ['shadowed', 'error'] : ['error']
  }
  return {
    description: holder?.description,
    statuses: wanting.map((owner) => [owner, statusOf(owner)]),
  }
}

function checkTools(world, tools) {
  for (const name of NAMES) {
    const { description, statuses } = expectedOf(world, name)
    expect(tools.find((tool) => tool.name === name)?.description).toBe(description)
    for (const [owner, allowed] of statuses)
      expect(allowed).toContain(owner.store.getSnapshot().status)
  }
  for (const { since, store } of world.owners) {
    const { status, isRegistered, isExecuting, error } = store.getSnapshot()
    expect([status === 'idle', isRegistered, !!error, isExecuting]).toEqual([
      !since,
      status === 'registered',
      status === 'error',
      false,
    ])
  }
}

/** Returns what is wrong with a call that has ended, if anything. */
function faultOf({
  id,
  runs,
  outcome,
  isCancelled,
  observed,
  erasAtArrival,
  isAsking,
  wasAskedBesideAnother,
}) {
  if (!outcome) return 'was never answered'
  if (runs.length > 1) return 'ran twice'
  if (runs.some((run) => !run.wasOffered)) return 'ran in a stopped or unavailable tool'
  if (runs.some((run) => !run.isOnSubject)) return 'ran for another subject'
  if (runs.some((run) => !run.hasConsent)) return 'ran without consent'
  if (isAsking) return 'left its question on screen'
  if (wasAskedBesideAnother) return 'was asked beside another question'
  if (observed.length !== (erasAtArrival ? 1 : 0)) return 'was not observed once'
  if (observed.some((ended) => ended.ran !== runs.length > 0)) return 'was observed untruly'
  if (runs.some((run) => !run.isInOrder)) return 'overtook an earlier call'
  if (isCancelled && 'reason' in outcome) return
  if (runs.length) return outcome.answer?.id === id ? undefined : 'ran, and lost its answer'
  const isHonest =
    'reason' in outcome ||
    outcome.answer === 'outsider' ||
    /did not run/.test(outcome.answer.content?.[0].text)
  return isHonest ? undefined : 'did not run, and reads as a success'
}

/** Gives the host and the SDK turns until `check` holds twice running. */
async function atRest(world, agent, check) {
  for (let turn = 0, passes = 0; passes < 2; turn++) {
    world.releaseAll()
    // Chrome 149 has no events, so a taken name is polled for.
    vi.advanceTimersByTime(500)
    await nextTask()
    const tools = await agent.listTools()
    try {
      check(tools)
      passes++
    } catch (error) {
      if (turn > 50) throw error
      passes = 0
    }
  }
}

async function play(sequence, document, agent) {
  const world = createWorld(document, agent)
  try {
    for (const [step, ...args] of sequence) {
      const pending = world.steps[step](...args)
      if (pending) await pending
    }
    await atRest(world, agent, (tools) => {
      expect(world.calls.map(faultOf).filter(Boolean)).toEqual([])
      checkTools(world, tools)
    })
  } finally {
    world.end()
    await atRest(world, agent, (tools) => expect(tools).toEqual([]))
  }
  expect([await toolNames(agent), vi.getTimerCount()]).toEqual([[], 0])
}

/** Too rare for a short run: a name is freed after the last watcher left, with a refusal under way. */
const UNWATCHED_RELEASE = [
  ['take', 0, 'a'],
  ['start', 0],
  ['settle', 0],
  ['wait'],
  ['settle', 0],
  ['wait'],
  ['start', 1],
  ['stop', 0],
  ['free', 0, 'a'],
  ['wait'],
]

const expectEverySequence = (run) =>
  fc.assert(fc.asyncProperty(sequences, run), {
    seed: SEED,
    numRuns: inject('modelRuns'),
    examples: [[UNWATCHED_RELEASE]],
  })

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  vi.spyOn(console, 'warn').mockImplementation(() => {})
})
afterEach(() => vi.useRealTimers())

test.skipIf(isNative).each([149, 150, 156])(
  'at rest, the host of version %i agrees with the model',
  { timeout: 0 },
  async (version) => {
    const document = await bareDocument()
    await expectEverySequence(async (sequence) => {
      const agent = installModelContext({ version, document })
      await play(sequence, document, agent).finally(agent.uninstall)
    })
  },
)

test.runIf(isNative)(
  "at rest, the browser's own host agrees with the model",
  { timeout: 0 },
  async () => {
    await expectEverySequence((sequence) => play(sequence, document, createAgent()))
  },
)
