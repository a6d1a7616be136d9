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
