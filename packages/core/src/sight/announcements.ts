// The text that comes into live regions, which is where toasts go. It needs no `describePage()`.
import { openDialog } from '../dom/dialogs.js'
import { nextFrame } from '../dom/frames.js'
import { isMarked, isNativeModal, marksAround } from '../dom/marks.js'
import { closest, contains, isElement, matches } from '../dom/tree.js'
import { isRendered } from '../dom/visibility.js'
import { afterDueTimers } from '../host/timers.js'
import { joinTexts, shownIn, textsIn, type ShownText } from './text.js'

const LIVE = ':is([role=alert],[role=status],[role=log],[aria-live],output):not([aria-live=off])'
const ALERTS = '[role=alert],[aria-live=assertive]'
/** Radix copies such a toast into a live region two frames later, which in a hidden tab is never. */
const UNCOPIED_TOASTS = 'li[data-swipe-direction]'
const FRAMES_TO_COPY = 3

/** A call that waits for the person may hear a clock for minutes. */
const MAX_TEXTS = 10
/** Half of a page block, which would otherwise drop them all as its largest part. */
const MAX_CHARACTERS = 2000

export interface Announcements {
  /** Resolves once a toast that has just been raised is on the page. Kits add it in a timer or a frame. */
  settled(): Promise<void>
  /** What has been announced, oldest first. A toast may be gone again by now. */
  texts(): string[]
  /** Forgets what has been announced so far. */
  clear(): void
  stop(): void
}

/** Where there is too much, alerts are kept first, then each region's last word, then the newest. */
function choose(heard: Map<string, Element>): string[] {
  const lastWords = new Map([...heard].map(([text, region]) => [region, text]))
  const rankOf = ([text, region]: [string, Element]) =>
    (matches(region, ALERTS) ? 2 : 0) + (lastWords.get(region) === text ? 1 : 0)
  const ranked = [...heard].reverse().sort((a, b) => rankOf(b) - rankOf(a))
  let room = MAX_CHARACTERS
  const kept = ranked.slice(0, MAX_TEXTS).filter(([text]) => (room -= text.length) >= 0)
  return [...heard.keys()].filter((text) => kept.some(([each]) => each === text))
}

/** Kits draw toasts in front of their own dialogs, but a native one shuts off all that is outside. */
function withinReach(texts: ShownText[]): ShownText[] {
  const dialog = texts[0] && openDialog(document)
  if (dialog && isNativeModal(dialog)) {
    return texts.filter(({ parent }) => contains(dialog, parent) && !isMarked(parent))
  }
  // Such a kit may mark the toasts' container along with the rest of the page.
  const ignored = dialog && marksAround(dialog)
  return texts.filter(({ parent }) => !isMarked(parent, ignored))
}

/** Listens until `stop()`. A change to the page costs time only for the nodes that it touched. */
export function watchAnnouncements(): Announcements {
  const roots = new Set<Document | ShadowRoot>()
  /** Each text, with its region. */
  const heard = new Map<string, Element>()
  /** What each text node of a region showed at the last look. */
  const seen = new WeakMap<Text, string>()
  const wasRendered = new WeakMap<Element, boolean>()
  const regions = document.hidden ? `${LIVE},${UNCOPIED_TOASTS}` : LIVE
  let hasEmptyRegionCome = false
  let isStopped = false

  const allRegions = () => [...roots].flatMap((root) => [...root.querySelectorAll(regions)])
  const lineOf = ({ parent }: ShownText) => closest(parent, `p,div,li,${regions}`)!

  function observe(root: Document | ShadowRoot): ShadowRoot[] {
    roots.add(root)
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    })
    return [...root.childNodes].flatMap(observeShadowRoots)
  }

  /** Returns those that are new. */
  function observeShadowRoots(node: Node): ShadowRoot[] {
    const elements = isElement(node) ? [node, ...node.querySelectorAll('*')] : []
    return elements.flatMap(({ shadowRoot }) =>
      shadowRoot && !roots.has(shadowRoot) ? [shadowRoot, ...observe(shadowRoot)] : [],
    )
  }

  /** Takes in what is new in `nodes`, each of which is a region or a part of one. */
  function look(nodes: Iterable<Node>) {
    const news = new Map<Text, ShownText>()
    const editedLines = new Set<Element>()
    for (const node of nodes) {
      if (isElement(node)) wasRendered.set(node, isRendered(node))
      for (const text of textsIn(node, (hidden) => seen.delete(hidden))) {
        if (seen.get(text.node) === text.node.data) continue
        // Of "4 items", a framework rewrites only the number.
        const line = seen.has(text.node) ? lineOf(text) : undefined
        if (line && editedLines.has(line)) continue
        if (line) editedLines.add(line)
        for (const each of line ? textsIn(line) : [text]) news.set(each.node, each)
      }
    }
    // What came behind a dialog stays unseen, and is news once that has closed.
    const byRegion = new Map<Element, ShownText[]>()
    for (const text of withinReach([...news.values()])) {
      seen.set(text.node, text.node.data)
      const region = closest(text.parent, regions)!
      if (!byRegion.has(region)) byRegion.set(region, [])
      byRegion.get(region)!.push(text)
    }
    for (const [region, texts] of byRegion) {
      const text = joinTexts(texts)
      // The last word must come last, even if it was said before.
      heard.delete(text)
      if (text) heard.set(text, region)
    }
  }

  function isInRegion(node: Node) {
    const element = isElement(node) ? node : shownIn(node as Text)
    return !!element && !!closest(element, regions)
  }

  function regionsAdded(node: Node): Node[] {
    const within = [node, ...observeShadowRoots(node)].flatMap((root) => [
      ...((root as Partial<ParentNode>).querySelectorAll?.(regions) ?? []),
    ])
    const isEmptyRegion = (each: Node) =>
      isElement(each) && matches(each, LIVE) && !each.textContent.trim()
    hasEmptyRegionCome ||= isEmptyRegion(node)
    return isInRegion(node) ? [node] : within
  }

  function touchedBy({ type, target, addedNodes }: MutationRecord): Node[] {
    if (type === 'childList') return [...addedNodes].flatMap(regionsAdded)
    if (isInRegion(target)) return [target]
    // A change around a region matters only if it has shown or hidden that region.
    const within = isElement(target) ? [...target.querySelectorAll(regions)] : []
    return within.filter((region) => isRendered(region) !== wasRendered.get(region))
  }

  const hear = (records: MutationRecord[]) => look(new Set(records.flatMap(touchedBy)))
  const observer = new MutationObserver(hear)

  /** Also finds what was revealed from afar, as by a style sheet or by a dialog that closed. */
  function catchUp() {
    if (isStopped) return
    hear(observer.takeRecords())
    look(allRegions())
  }

  observe(document)
  for (const region of allRegions()) {
    wasRendered.set(region, isRendered(region))
    for (const { node } of textsIn(region)) seen.set(node, node.data)
  }

  return {
    async settled() {
      await afterDueTimers()
      // A screen reader speaks only of a region that was there before its text.
      const frames = hasEmptyRegionCome && !document.hidden ? FRAMES_TO_COPY : 0
      hasEmptyRegionCome = false
      for (let left = frames; left; left--) await nextFrame()
    },
    texts() {
      catchUp()
      return choose(heard)
    },
    clear() {
      catchUp()
      heard.clear()
    },
    stop() {
      catchUp()
      isStopped = true
      observer.disconnect()
    },
  }
}
