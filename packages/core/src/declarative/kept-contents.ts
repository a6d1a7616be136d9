// The browser fills a form before the page hears of the call. So while a form refuses every call,
// its contents are noted beforehand, to be put back.
import { startPolling, stopPolling } from '../host/poll.js'
import { nextTask } from '../host/task.js'
import { listen, membersOf } from '../forms/dom.js'
import { controlsOf, stillHasName } from '../forms/fields/fields.js'
import { enter } from '../forms/fill/enter.js'
import { snapshotsOf, type Snapshots } from '../forms/fill/snapshots.js'

export interface KeptContents {
  setKeeping(isKeeping: boolean): void
  /** Call it in the task in which the browser filled the form. */
  restore(): Promise<void>
}

export function keepContents(form: HTMLFormElement): KeptContents {
  let contents: Snapshots | undefined
  let stopListening: (() => void) | undefined

  function note() {
    contents &&= snapshotsOf(controlsOf(form))
  }

  return {
    setKeeping(isKeeping) {
      if (isKeeping === !!contents) return
      contents = isKeeping ? snapshotsOf(controlsOf(form)) : undefined
      stopListening?.()
      stopPolling(note)
      if (!isKeeping) return
      // A task later, since the event may be the browser's. Polling sees what scripts change.
      const root = membersOf(form).getRootNode()
      stopListening = listen(root, 'input', () => void nextTask().then(note), true)
      startPolling(note, Infinity)
    },
    async restore() {
      for (const [control, { name, content }] of contents ?? []) {
        if (stillHasName(control, name)) await enter(control, content)
      }
    },
  }
}
