// Keeps an agent's answer until the page that the call led to is on screen, and its tools are listed.
import { inDevelopment } from '../dev/mode.js'
import { nextTask } from '../host/task.js'
import { tick } from '../page/clock.js'
import { runWaitChecks } from '../page/wait-checks.js'
import { onWaitEnd, openWaits, type Wait } from '../page/waits.js'
import type { Follow } from '../types/call.js'
import { defer } from '../values/deferred.js'

const LIMIT_MS = 10_000

export interface Settling {
  /** Call this in the same tick as `execute`, while a framework can still tell what it began. */
  track(isAsync: boolean): void
  /** Resolves to whether the page has settled, or else to false once the wait is cut short. */
  wait(): Promise<boolean>
  cutShort(): void
  /** The framework has met an error while it rendered. */
  hasPageFailed(): boolean
}

/** `call` is the call whose own waits count, besides those of the page. */
export function createSettling(name: string, follow: Follow, call?: object): Settling {
  const controller = new AbortController()
  const { signal } = controller
  const settled = defer<boolean>()
  const arrival = tick()
  /** When the action started, or else the wait. */
  let start: number | undefined
  let tracked: unknown
  let waitsEnded = defer()
  let hasWaitEnded = false
  let isLate = false
  let hasPageFailed = false

  function holdsAnswer(wait: Wait) {
    if (wait.call && wait.call !== call) return false
    return wait.time > arrival && (wait.overdueSince ?? Infinity) > start!
  }

  function mustWait() {
    for (const wait of openWaits()) if (holdsAnswer(wait)) return true
    return false
  }

  async function followSafely() {
    try {
      const result = await follow(signal, isLate)
      hasPageFailed ||= result === 'failed'
      return result
    } catch (error) {
      console.error(error)
    }
  }

  function hearWaitEnd() {
    hasWaitEnded = true
    if (!mustWait()) waitsEnded.resolve()
  }

  /** One wait may lead to another: a route, then its data, then its tools. */
  async function runRounds() {
    while (!signal.aborted) {
      hasWaitEnded = false
      if ((await followSafely()) === false) return
      await tracked
      await runWaitChecks()
      if (signal.aborted || (!mustWait() && !hasWaitEnded)) return

      waitsEnded = defer()
      if (mustWait()) await waitsEnded.promise
      // The code that waited for the same thing goes first.
      await nextTask()
      isLate = true
    }
  }

  function cutShort() {
    settled.resolve(false)
    controller.abort()
    waitsEnded.resolve()
  }

  function onLimit() {
    const held = [...openWaits()].filter(holdsAnswer)
    const isKnown = held.length && held.every((wait) => wait.overdueSince)
    if (!isKnown) inDevelopment((advice) => advice.adviseOnUnsettled(name, () => held))
    // Otherwise a wait that never ends would delay every later answer too.
    for (const wait of held) wait.overdueSince ??= tick()
    cutShort()
  }

  return {
    track(isAsync) {
      start ??= tick()
      tracked = followSafely()
      isLate ||= isAsync
    },
    async wait() {
      start ??= tick()
      const timer = setTimeout(onLimit, LIMIT_MS)
      const stopListening = onWaitEnd(hearWaitEnd)
      void runRounds().finally(() => settled.resolve(true))
      const isSettled = await settled.promise
      stopListening()
      clearTimeout(timer)
      controller.abort()
      return isSettled
    },
    cutShort,
    hasPageFailed: () => hasPageFailed,
  }
}
