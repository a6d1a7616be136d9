// Holds an agent's answer until the page that the call led to is on screen, and its tools are listed.
import { inDevelopment } from '../dev/mode.js'
import { nextTask } from '../host/task.js'
import { tick } from '../tool/clock.js'
import { defer } from './deferred.js'
import { holdChecks, holds, releaseListeners } from './holds.js'
import type { Follow } from './types.js'

const LIMIT_MS = 10_000

export interface Settling {
  /** Call this in the same tick as `execute`, while a framework can still tell what it began. */
  track(isAsync: boolean): void
  /** Resolves to whether the page has settled, or else to false once the wait is cut short. */
  wait(): Promise<boolean>
  cutShort(): void
}

export function createSettling(name: string, follow: Follow): Settling {
  const controller = new AbortController()
  const { signal } = controller
  const settled = defer<boolean>()
  const arrival = tick()
  const isHeld = () => {
    for (const hold of holds) if (hold.time > arrival) return true
    return false
  }
  let tracked: unknown
  let released = defer()
  let hasReleased = false
  let isLate = false

  async function followSafely() {
    try {
      return await follow(signal, isLate)
    } catch (error) {
      console.error(error)
    }
  }

  function onRelease() {
    hasReleased = true
    if (!isHeld()) released.resolve()
  }

  /** One wait may lead to another: a route, then its data, then its tools. */
  async function goRound() {
    while (!signal.aborted) {
      hasReleased = false
      if ((await followSafely()) === false) return
      await tracked
      await Promise.allSettled([...holdChecks].map((check) => check()))
      if (signal.aborted || (!isHeld() && !hasReleased)) return

      released = defer()
      if (isHeld()) await released.promise
      // The code that waited for the same thing goes first.
      await nextTask()
      isLate = true
    }
  }

  function cutShort() {
    settled.resolve(false)
    controller.abort()
    released.resolve()
  }

  return {
    track(isAsync) {
      tracked = followSafely()
      isLate ||= isAsync
    },
    async wait() {
      const timer = setTimeout(() => {
        inDevelopment()?.adviseOnUnsettled(name)
        cutShort()
      }, LIMIT_MS)
      releaseListeners.add(onRelease)
      void goRound().finally(() => settled.resolve(true))
      const isSettled = await settled.promise
      releaseListeners.delete(onRelease)
      clearTimeout(timer)
      return isSettled
    },
    cutShort,
  }
}

/** Adds a last block to an answer in the `'mcp'` format, for a page that has not settled. */
export function stillLoading(answer: unknown): unknown {
  const content = (answer as { content?: unknown } | null)?.content
  if (!Array.isArray(content)) return answer
  const text = 'The page is still loading. List the tools again before you go on.'
  return { ...(answer as object), content: [...content, { type: 'text', text }] }
}
