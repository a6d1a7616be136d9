import { openDialog } from '../dom/dialogs.js'
import { accessibleName, spokenText } from '../dom/names.js'
import { isPrivate } from '../dom/private.js'
import { closest, contains } from '../dom/tree.js'
import { clip } from '../values/errors.js'
import { joinTexts, textsIn } from './text.js'

const MAX_NAME = 500

export interface SeenDialog {
  dialog?: string | undefined
  dialogText?: string | undefined
}

function nameOf(dialog: Element): string {
  // Its label may stand outside it.
  if (isPrivate(dialog)) return ''
  const heading = dialog.querySelector('h1,h2,h3,h4,h5,h6')
  return clip(accessibleName(dialog) || (heading ? spokenText(heading) : ''), MAX_NAME)
}

/** What it says apart from its name. A form or a table in it is told only if the app offers that. */
function messageOf(dialog: Element, name: string): string {
  const texts = textsIn(dialog).filter(({ parent }) => {
    const part = closest(parent, 'form, table, [role=grid], [role=table], [role=combobox]')
    return !part || !contains(dialog, part) || part.getAttribute('method') === 'dialog'
  })
  return `${joinTexts(texts)} `.replace(`${name} `, (found, at) => (at ? found : '')).trim()
}

/** What the open modal dialog is called and what it says, if there is one. */
export function readDialog(): SeenDialog {
  const dialog = openDialog(document)
  if (!dialog) return {}
  const name = nameOf(dialog)
  return { dialog: name || '(untitled)', dialogText: messageOf(dialog, name) || undefined }
}
