// The tool that a scope with `onClose` offers.
import { nextTask } from '../host/task.js'
import { followedScreen } from '../page/screen.js'
import type { Scope, ScopeOptions } from '../types/scope.js'
import type { ToolOptions } from '../types/tool.js'

/** A dialog may stay mounted for as long as its exit animation takes. */
const MAX_CLOSING_MS = 1000
const CHECK_EVERY_MS = 50

export function closeDialogTool(
  scope: Scope,
  { onClose, modal }: ScopeOptions,
  isClosed: () => boolean,
): ToolOptions {
  async function execute() {
    // What it returns says nothing: `() => (isOpen = false)` gives false.
    await onClose!()
    const deadline = performance.now() + MAX_CLOSING_MS
    await nextTask()
    await followedScreen()?.settle()
    while (!isClosed()) {
      if (performance.now() > deadline) {
        throw new Error(
          'The dialog is still open, and may be asking something. List the tools again.',
        )
      }
      await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS))
    }
    return 'The dialog is closed.'
  }

  return {
    name: 'close_dialog',
    description: 'Closes the dialog that is in front, as its close button would.',
    enabled: !!onClose && modal !== false,
    scope,
    execute,
  }
}
