import { hasLeft } from './closed.js'
import { ancestry } from './tree.js'

/** For what changes no element around it, such as a style sheet or the end of a slide. */
const CHECK_EVERY_MS = 250

/** Calls `onLeft` once, when `element` or its dialog begins to leave. Returns the function that stops. */
export function onceLeft(element: Element, onLeft: () => void): () => void {
  const observer = new MutationObserver(check)
  const timer = setInterval(check, CHECK_EVERY_MS)

  function check() {
    if (!hasLeft(element)) return
    stop()
    onLeft()
  }

  function stop() {
    observer.disconnect()
    clearInterval(timer)
  }

  for (const each of ancestry(element))
    observer.observe(each, { attributes: true, childList: true })
  return stop
}
