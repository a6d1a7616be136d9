// The text that comes into live regions, which is where toasts go.
import { openDialog } from '../dom/dialogs.js'
import { isMarked, isNativeModal } from '../dom/marks.js'
import { closest, contains, isElement } from '../dom/tree.js'
import { joinTexts, textsIn } from './text.js'

const REGIONS = ':is([role=alert],[role=status],[aria-live]):not([aria-live=off])'

/** Kits draw toasts in front of their own dialogs, but a native one shuts off all that is outside. */
function isWithinReach(element: Element): boolean {
  const dialog = openDialog(document)
  return !isMarked(element) && (!dialog || !isNativeModal(dialog) || contains(dialog, element))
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
    observeShadowRoots([...root.childNodes])
  }

  function observeShadowRoots(nodes: Node[]) {
    for (const node of nodes.filter(isElement)) {
      for (const { shadowRoot } of [node, ...node.querySelectorAll('*')]) {
        if (shadowRoot && !roots.has(shadowRoot)) observe(shadowRoot)
      }
    }
  }

  function look(isFirst?: boolean) {
    const before = seen
    seen = new Map()
    for (const region of [...roots].flatMap((root) => [...root.querySelectorAll(REGIONS)])) {
      // A region inside another has had its turn.
      const texts = textsIn(region).filter(([node]) => !seen.has(node))
      const news = texts.filter(([node]) => !isFirst && node.data !== before.get(node))
      // Of "4 items", a framework rewrites only the number.
      const edited = news.filter(([node]) => before.has(node))
      const lines = edited.map(([, parent]) => closest(parent, `p,div,li,${REGIONS}`)!)
      const told = texts.filter(
        (text) =>
          (news.includes(text) || lines.some((line) => contains(line, text[1]))) &&
          isWithinReach(text[1]),
      )
      const text = joinTexts(told)
      if (text) announced.add(text)
      for (const each of texts) {
        // What came behind a dialog is news once that has closed.
        if (told.includes(each) || !news.includes(each)) seen.set(each[0], each[0].data)
      }
    }
  }

  function onMutations(records: MutationRecord[]) {
    observeShadowRoots(records.flatMap(({ addedNodes }) => [...addedNodes]))
    look()
  }

  const observer = new MutationObserver(onMutations)
  observe(document)
  look(true)
  return () => {
    onMutations(observer.takeRecords())
    observer.disconnect()
  }
}
