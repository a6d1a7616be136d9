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
