// The text that comes into live regions, which is where toasts go.
import { openDialog } from '../dom/dialogs.js'
import { isMarked, isNativeModal } from '../dom/marks.js'
import { closest, contains, isElement } from '../dom/tree.js'
import { joinTexts, textsIn, type ShownText } from './text.js'

const REGIONS = ':is([role=alert],[role=status],[aria-live]):not([aria-live=off])'

const lineOf = ({ parent }: ShownText) => closest(parent, `p,div,li,${REGIONS}`)

/** Kits draw toasts in front of their own dialogs, but a native one shuts off all that is outside. */
function withinReach(texts: ShownText[]): ShownText[] {
  const dialog = texts[0] && openDialog(document)
  const isShutOut = (parent: Element) =>
    dialog && isNativeModal(dialog) && !contains(dialog, parent)
  return texts.filter(({ parent }) => !isMarked(parent) && !isShutOut(parent))
}

/** Adds to `announced` until the returned function is called. A toast may be gone again by then. */
export function watchAnnouncements(announced: Set<string>): () => void {
  const roots = new Set<Document | ShadowRoot>()
  /** What the regions held at the last look. */
  let seen = new Map<Text, string>()

  function observe(root: Document | ShadowRoot) {
    roots.add(root)
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    })
    observeShadowRoots(root.childNodes)
  }

  function observeShadowRoots(nodes: NodeList) {
    for (const node of [...nodes].filter(isElement)) {
      for (const { shadowRoot } of [node, ...node.querySelectorAll('*')]) {
        if (shadowRoot && !roots.has(shadowRoot)) observe(shadowRoot)
      }
    }
  }

  function look(isFirst?: boolean) {
    const before = seen
    const isNew = ({ node }: ShownText) => !isFirst && node.data !== before.get(node)
    seen = new Map()
    for (const region of [...roots].flatMap((root) => [...root.querySelectorAll(REGIONS)])) {
      // A region inside another has had its turn.
      const texts = textsIn(region).filter(({ node }) => !seen.has(node))
      // Of "4 items", a framework rewrites only the number.
      const edited = texts.filter((text) => isNew(text) && before.has(text.node))
      const editedLines = new Set(edited.map(lineOf))
      const told = withinReach(texts.filter((text) => isNew(text) || editedLines.has(lineOf(text))))
      // What came behind a dialog stays unseen, and is news once that has closed.
      for (const { node } of [...told, ...texts.filter((text) => !isNew(text))]) {
        seen.set(node, node.data)
      }
      const text = joinTexts(told)
      // The last word must come last, even if it was said before.
      announced.delete(text)
      if (text) announced.add(text)
    }
  }

  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) observeShadowRoots(addedNodes)
    look()
  })
  observe(document)
  look(true)
  return () => {
    observer.disconnect()
    look()
  }
}
