import { openDialog } from '../dom/dialogs.js'
import { joinTexts, textsIn } from './text.js'

/** What the open modal dialog is called, if there is one. */
export function dialogName(): string | undefined {
  const dialog = openDialog(document)
  if (!dialog) return
  const root = dialog.getRootNode() as Document | ShadowRoot
  const textOf = (labels: (Element | null)[]) =>
    joinTexts(labels.flatMap((label) => (label ? textsIn(label) : [])))
  const ids = dialog.getAttribute('aria-labelledby')?.split(' ') ?? []
  return (
    textOf(ids.map((id) => root.getElementById(id))) ||
    dialog.ariaLabel ||
    textOf([dialog.querySelector('h1,h2,h3,h4,h5,h6')]) ||
    '(untitled)'
  )
}
