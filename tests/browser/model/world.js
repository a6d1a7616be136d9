// Several owners of few names on one host, beside a plain model of what they want.
import { deferred, isNative, isOld } from '#support/host.js'
import { createToolStore, observeCalls, requireConfirmation } from '@webmcp/core'

export const NAMES = ['a', 'b']
export const OWNER_COUNT = 4

export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })
}

/**
 * Holds back the host's verdict on each registration, where it is a promise, until it is released.
 * `onArrival` hears of each call as the host hands it over.
 */
function delayVerdicts(host, onArrival) {
  const { registerTool } = host
  const held = []
  host.registerTool = (tool, options) => {
    const execute = (...call) => (onArrival(...call), tool.execute(...call))
    const verdict = registerTool.call(host, { ...tool, execute }, options)
    if (!verdict) return
    held.push(deferred())
    return Promise.allSettled([verdict, held.at(-1).promise]).then(() => verdict)
  }
  return {
    held,
    registerAtOnce: registerTool.bind(host),
    undo: () => (host.registerTool = registerTool),
  }
}

export function createWorld(document, agent) {
  const verdicts = delayVerdicts(
    document.modelContext ?? document.defaultView.navigator.modelContext,
    ({ id }) => (calls[id].erasAtArrival = owners.map((owner) => owner.era)),
  )
  const calls = []
  const stopObserving = observeCalls((ended) => calls[ended.args.id].observed.push(ended))
  /** The scripts outside the SDK that hold a name, or have asked for it. */
  const outsiders = new Set()
  let clock = 0

  /** The person agrees or declines when `release` or `decline` says so. */
  function ask({ call: { args }, signal }) {
    const call = calls[args.id]
    call.wasAskedBesideAnother = calls.some((other) => other.isAsking)
    call.isAsking = true
    const leave = () => (call.isAsking = false)
    signal.addEventListener('abort', leave)
    return call.consent.promise.finally(leave)
  }

  const GUARDS = [
    [],
    [({ args }, next) => calls[args.id].consent.promise.then(next)],
    [
      ({ args }, next) => ((calls[args.id].needsConsent = true), next()),
      requireConfirmation('Sure?', { ask }),
    ],
  ]

  function optionsOf(owner) {
    return {
      document,
      name: owner.name,
      description: owner.description,
      enabled: owner.enabled,
      exposedTo: owner.isRefused ? ['http://insecure.example'] : undefined,
      actsOn: owner.actsOn,
      unavailable: owner.isLocked && 'Locked.',
      middleware: GUARDS[owner.guard],
      resultFormat: 'json',
      execute({ id }) {
        const call = calls[id]
        const isBusy = calls.some(
          ({ runs: [run], isFinished, isCancelled }) =>
            run?.owner === owner && run.stops === owner.stops && !isFinished && !isCancelled,
        )
        call.runs.push({
          owner,
          stops: owner.stops,
          isInOrder: !isBusy,
          wasOffered: !!owner.since && !owner.isLocked,
          isOnSubject: call.erasAtArrival[owner.id] === owner.era,
          hasConsent: !call.needsConsent || call.isAgreed,
        })
        return calls[id].work.promise
      },
    }
  }

  const owners = Array.from({ length: OWNER_COUNT }, (_, id) => {
    const owner = { id, name: NAMES[0], description: `Owner ${id}.`, enabled: true, since: 0 }
    Object.assign(owner, { era: 0, stops: 0, guard: id % GUARDS.length })
    return Object.assign(owner, { store: createToolStore(optionsOf(owner)) })
  })

  /**
   * `since` is when the owner began to want its name, or 0 while it does not. `era` changes when
   * it leaves or has another subject.
   */
  function change(index, changes) {
    const owner = owners[index]
    const { name, since } = owner
    const subject = () => `${owner.name} ${owner.actsOn ?? owner.description}`
    const before = subject()
    Object.assign(owner, changes)
    owner.since = owner.isStarted && owner.enabled ? (name === owner.name && since) || ++clock : 0
    if (!owner.since || subject() !== before) owner.era++
    if (changes.isStarted === false) owner.stops++
    if ('isStarted' in changes) owner.store[changes.isStarted ? 'start' : 'stop']()
    else owner.store.update(optionsOf(owner))
  }

  function send(name) {
    const call = {
      id: calls.length,
      runs: [],
      observed: [],
      work: deferred(),
      consent: deferred(),
      controller: new AbortController(),
    }
    calls.push(call)
    agent.callTool(name, { id: call.id }, call.controller).then(
      (answer) => (call.outcome = { answer }),
      (reason) => (call.outcome = { reason }),
    )
  }

  /** Keeps a call from crossing a registration. tests/browser/inspector pins what Chromium 150 does then. */
  async function quiet() {
    for (let trip = 0; trip < 4; trip++) await agent.listTools().then(nextTask)
  }

  function reply(index, isAgreed) {
    const call = calls.at(-1 - index)
    if (!call) return
    call.isAgreed ??= isAgreed
    call.consent.resolve(isAgreed)
  }

  const steps = {
    start: (owner) => change(owner, { isStarted: true }),
    stop: (owner) => change(owner, { isStarted: false }),
    rerender: (owner) => change(owner, {}),
    describe: (owner) => change(owner, { description: `Owner ${owner}, at ${++clock}.` }),
    rename: (owner, name) => change(owner, { name }),
    toggle: (owner) => change(owner, { enabled: !owners[owner].enabled }),
    refuse: (owner) => change(owner, { isRefused: !owners[owner].isRefused }),
    retarget: (owner) => change(owner, { actsOn: ++clock }),
    lock: (owner) => change(owner, { isLocked: !owners[owner].isLocked }),
    guard: (owner) => change(owner, { guard: (owners[owner].guard + 1) % GUARDS.length }),

    release: (index) => reply(index, true),
    decline: (index) => reply(index, false),
    call: (_, name) =>
      isNative && isOld
        ? quiet()
            .then(() => send(name))
            .then(quiet)
        : send(name),
    finish(index) {
      const call = calls.at(-1 - index)
      if (call) Object.assign(call, { isFinished: true }).work.resolve({ id: call.id })
    },
    cancel(index) {
      const call = calls.at(-1 - index)
      if (call) Object.assign(call, { isCancelled: true }).controller.abort()
    },

    async take(_, name) {
      const outsider = { name, controller: new AbortController() }
      outsiders.add(outsider)
      try {
        await verdicts.registerAtOnce(
          { name, description: 'Outsider.', execute: () => 'outsider' },
          outsider.controller,
        )
      } catch {
        outsiders.delete(outsider)
      }
    },
    free(_, name) {
      for (const outsider of outsiders) {
        if (outsider.name === name && outsiders.delete(outsider)) outsider.controller.abort()
      }
    },

    settle: (index) => verdicts.held.splice(-1 - index, 1)[0]?.resolve(),
    wait: () => agent.listTools(),
    async yield(index) {
      for (let left = 4 ** index; left; left--) await Promise.resolve()
    },
  }

  return {
    steps,
    owners,
    calls,
    isTaken: (name) => [...outsiders].some((outsider) => outsider.name === name),
    releaseAll() {
      for (const index of calls.keys()) {
        steps.release(index)
        steps.finish(index)
      }
      for (const verdict of verdicts.held.splice(0)) verdict.resolve()
    },
    end() {
      for (const index of owners.keys()) steps.stop(index)
      for (const name of NAMES) steps.free(0, name)
      verdicts.undo()
      stopObserving()
    },
  }
}
