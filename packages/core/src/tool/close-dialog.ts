// The tool that a scope with `onClose` offers.
import { nextTask } from '../host/task.js'
import { sleep } from '../host/timers.js'
import { followedScreen } from '../page/screen.js'
import type { Commit, Follow } from '../types/call.js'
import type { ClosableDialog } from '../types/scope.js'
import type { Lifecycle } from '../types/store.js'
import type { ToolOptions } from '../types/tool.js'
import { createToolStore } from './create.js'

/** A dialog may stay mounted for as long as its exit animation takes. */
const MAX_CLOSING_MS = 1000
/** The timer that unmounts it fires up to a second late there. */
const MAX_CLOSING_IN_HIDDEN_TAB_MS = 2500
const CHECK_EVERY_MS = 50

function optionsOf({ scope, onClose, isClosed }: ClosableDialog): ToolOptions {
  async function execute() {
    // What it returns says nothing: `() => (isOpen = false)` gives false.
    await onClose!()
    const deadline =
      performance.now() +
      (document.visibilityState === 'hidden' ? MAX_CLOSING_IN_HIDDEN_TAB_MS : MAX_CLOSING_MS)
    await nextTask()
    await followedScreen()?.settle()
    while (!isClosed()) {
      if (performance.now() > deadline) {
        throw new Error(
          document.visibilityState === 'hidden'
            ? 'The dialog is still there. It may be asking something, or be unable to finish closing while the browser tab is hidden. List the tools again.'
            : 'The dialog is still open, and may be asking something. List the tools again.',
        )
      }
      await sleep(CHECK_EVERY_MS)
    }
    return 'The dialog is closed.'
  }

  return {
    name: 'close_dialog',
    description: 'Closes the dialog that is in front, as its close button would.',
    enabled: !!onClose,
    scope,
    execute,
  }
}

/** A scope's `close_dialog`, for adapters to pass to `createScopeStore`. */
export function createCloseToolStore(
  dialog: ClosableDialog,
  commit?: Commit,
  follow?: Follow,
): Lifecycle<ClosableDialog> {
  const tool = createToolStore(optionsOf(dialog), commit, follow)
  return { ...tool, update: (next) => tool.update(optionsOf(next)) }
}
