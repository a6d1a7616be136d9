// Hearing a form's submit event before the page's listeners, and after them.
import { listen, windowOf } from '../dom.js'
import type { Submitter } from './buttons.js'

export const submitterOf = (event: SubmitEvent) => (event.submitter ?? null) as Submitter | null

/** Keeps an event from the listeners that have yet to hear it, and from the browser. */
export function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Hears each submit of `form` once, as early as a listener can. Returns the function that stops. */
export function captureSubmits(
  form: HTMLFormElement,
  listener: (event: SubmitEvent) => void,
): () => void {
  const heard = new WeakSet<Event>()
  function onSubmit(event: SubmitEvent) {
    if (event.target !== form || heard.has(event)) return
    heard.add(event)
    listener(event)
  }
  // A submit does not leave a shadow root, so the window may never hear it.
  const stops = [windowOf(form), form].map((target) => listen(target, 'submit', onSubmit, true))
  return () => stops.forEach((stop) => stop())
}

/**
 * Call this from a capturing listener. It calls `listener` after the last listener that hears
 * `event`, while the event can still be cancelled. It never does if the event is stopped where
 * nothing can follow, as by `stopImmediatePropagation()`. Returns the function that gives up.
 */
export function afterListeners(event: Event, listener: () => void): () => void {
  const path = event.composedPath()
  const down = path.slice(0, path.indexOf(event.currentTarget!)).reverse()
  const up = event.bubbles ? path : path.slice(0, 1)
  const stations = [
    ...down.map((target) => ({ target, capture: true })),
    ...up.map((target) => ({ target, capture: false })),
  ]
  let stop: () => void

  // One station at a time, since a listener may add another further along, as Turbo does.
  function listenAtNext() {
    const { target, capture } = stations.shift()!
    stop = listen(target, event.type, onEvent, capture)
  }
  function onEvent(heard: Event) {
    if (heard !== event) return
    stop()
    if (event.cancelBubble || !stations.length) listener()
    else listenAtNext()
  }

  listenAtNext()
  return () => stop()
}
