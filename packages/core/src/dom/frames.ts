// A hidden tab gets no animation frames, so what a page does in one waits until the tab is shown.

/** The requests that this file has made, which are not the page's. */
let ownRequests = 0

/** Each request gets the next number as its id. So one more request tells how many came before it. */
function requestsSoFar(): number {
  // jsdom has no frames.
  if (!globalThis.requestAnimationFrame) return 0
  const id = requestAnimationFrame(() => {})
  cancelAnimationFrame(id)
  return id - ++ownRequests
}

/** Returns the function that says how many animation frames the page has asked for since. */
export function countFrameRequests(): () => number {
  const before = requestsSoFar()
  return () => requestsSoFar() - before
}

/** The tab may be hidden while a frame is awaited. */
const MAX_FRAME_MS = 250

/** Resolves at the next animation frame, or soon after if none comes. */
export function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    ownRequests++
    requestAnimationFrame(resolve)
    setTimeout(resolve, MAX_FRAME_MS)
  })
}
