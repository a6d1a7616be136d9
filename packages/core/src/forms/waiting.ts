import { findFormHost, onToolEvent } from '../host/forms.js'
import { nextTask } from '../host/task.js'

/** Calls `recheck` after everything that can begin or end an agent's wait for the person. */
export function watchWaiting(
  form: HTMLFormElement,
  recheck: () => void,
  signal: AbortSignal,
): void {
  const document = form.ownerDocument
  const host = findFormHost(document)
  if (!host) return

  onToolEvent(document, 'toolactivated', recheck, signal)
  onToolEvent(document, 'toolcancel', recheck, signal)
  host.addEventListener?.('toolchange', recheck, { signal })
  // The browser ends the call after these events, and says nothing.
  for (const type of ['reset', 'invalid']) {
    form.addEventListener(type, () => void nextTask().then(recheck), { capture: true, signal })
  }
}
