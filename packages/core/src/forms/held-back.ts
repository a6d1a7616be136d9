import { DIALOGS, openDialog } from '../dom/dialogs.js'
import { closest } from '../dom/tree.js'
import { followedScreen } from '../page/screen.js'
import type { PageTool } from '../page/tools.js'
import { heldBackBy } from '../tool/held-back.js'
import { isInModalDialog } from '../tool/placement.js'
import type { HeldBack } from '../types/scope.js'

/** Even without `followScreen()`, a form is not behind the modal scope of the dialog that it is in. */
export function formHeldBackBy({
  options,
  ownElement: attached,
  document,
  sync,
}: PageTool): HeldBack | undefined {
  const reason = heldBackBy(options, attached)
  if (reason !== 'modal' || !attached || followedScreen()) return reason
  const dialog = closest(attached, DIALOGS)
  if (isInModalDialog(options, [attached], dialog && document && openDialog(document))) return
  // The dialog may open after its scope has started, and then takes the focus.
  dialog?.addEventListener('focusin', sync, { once: true })
  return reason
}
