import { nextTask } from './task.js'

/** Far more tasks than a timer without delay takes to fire, unless it is throttled. */
const MAX_TASKS = 200

/** Resolves after the timers that are due. It does not wait for the throttled ones of a hidden tab. */
export async function afterDueTimers(): Promise<void> {
  let hasFired = false
  const timer = setTimeout(() => {
    hasFired = true
  })
  for (let tasks = 0; tasks < MAX_TASKS; tasks++) {
    await nextTask()
    if (hasFired) return
  }
  clearTimeout(timer)
}

/**
 * Resolves in a task of its own, and never once `signal` has aborted. A hidden tab gives its timers
 * 1% of the time, so 100 ms of work in a timer's task would hold the next timer back for ten seconds.
 */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, ms)
    signal?.addEventListener('abort', () => clearTimeout(timer))
  })
  await nextTask()
}
