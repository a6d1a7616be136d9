/**
 * Resolves in a later task, by when the browser has sent an answer that is already settled.
 * A microtask is too early on 150, and a timer is throttled in a hidden tab.
 */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
    port2.postMessage(0)
  })
}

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
