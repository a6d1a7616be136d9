// Draws the person's attention to a form that waits for them, and leaves their focus where it is.
import { focusedEditor } from '../../dom/focus.js'
import { membersOf, windowOf } from '../dom.js'

/** It has no specificity, so that any rule of the app's wins. */
const MARK = ':where([data-webmcp-active]){outline:2px dashed Highlight;outline-offset:4px}'

/** A screen reader misses text that comes into the page along with its live region. */
const ANNOUNCE_AFTER_MS = 100

/** Returns the function that takes the mark and the announcement away. */
export function drawAttention(
  form: HTMLFormElement,
  announcement = 'An assistant asks you to submit a form. Check it first.',
): () => void {
  const { ownerDocument, getRootNode, closest, scrollIntoView } = membersOf(form)
  // jsdom neither scrolls nor adopts style sheets.
  if (!focusedEditor(ownerDocument)) scrollIntoView?.({ block: 'nearest' })

  // Adopted, since a Content Security Policy may forbid a <style>.
  const root = getRootNode() as Partial<DocumentOrShadowRoot>
  const sheet = new (windowOf(form).CSSStyleSheet)()
  sheet.insertRule(MARK)
  root.adoptedStyleSheets?.push(sheet)

  const region = ownerDocument.createElement('div')
  region.setAttribute('aria-live', 'polite')
  region.setAttribute('data-webmcp-private', '')
  region.style.cssText = 'position:fixed;top:0;width:1px;height:1px;clip-path:inset(50%)'
  // Outside a modal dialog it would be inert.
  const parent = closest('dialog, [aria-modal=true]') ?? ownerDocument.body
  parent.append(region)
  const timer = setTimeout(() => region.append(announcement), ANNOUNCE_AFTER_MS)

  return () => {
    clearTimeout(timer)
    region.remove()
    root.adoptedStyleSheets &&= root.adoptedStyleSheets.filter((other) => other !== sheet)
  }
}
