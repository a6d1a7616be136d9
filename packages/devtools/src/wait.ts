import type { InspectedCall } from '@webmcp/core/inspect'

const CHECK_MS = 200

/** Keeps `node` saying what the answer waits for, until it comes. A quick call says nothing. */
export function showWait({ answer, waitingFor }: InspectedCall, node: HTMLElement): void {
  const timer = setInterval(() => {
    // A call may never end, and the node goes with its row or the panel.
    if (!node.isConnected) stop()
    const text = `Waiting for ${waitingFor()}.`
    // A screen reader would repeat it.
    if (node.textContent !== text) node.textContent = text
  }, CHECK_MS)
  const stop = () => clearInterval(timer)
  answer.then(stop, stop)
}
