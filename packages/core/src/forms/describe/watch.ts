// Tells each form when its fields, their labels or its place in the page may have changed. All forms
// share one observer for each document or shadow root, since a field may lie outside its form.
import { startPolling, stopPolling } from '../../host/poll.js'
import { isForm, membersOf, windowOf } from '../dom.js'
import { wrapsOneField } from '../controls/hidden.js'
import { createLabelReader, type ReadLabels } from './labels.js'
import { watchComponents } from './watch-components.js'

/** How long to look for a form that is outside the page, and may enter a shadow root unobserved. */
const ARRIVAL_MS = 10_000

const ATTRIBUTES =
  'name type value required disabled readonly hidden multiple min max step pattern novalidate form for id toolparamdescription aria-description aria-describedby aria-hidden aria-disabled inert role aria-label aria-labelledby aria-readonly placeholder title label data-webmcp-private'
/** React writes these anew on every input at each render, whether or not they have changed. */
const REWRITTEN = ['name', 'type', 'value']
/** In controls. */
const LONG_FORM = 40
/** What belongs to a form from anywhere in its root. */
const OUTPOSTS = '[form], label[for]'

interface Watcher {
  form: HTMLFormElement
  /** The roots that it lies in, up to its document. Empty while it is outside the page. */
  roots: Node[]
  /** The page has changed the form since the last look. */
  hasChanged: boolean
  look(readLabels: ReadLabels): void
}

interface Observed {
  observer: MutationObserver
  watchers: Set<Watcher>
}

const observed = new WeakMap<Node, Observed>()
const watchersOf = new WeakMap<Element, Set<Watcher>>()
/** Those whose root cannot tell from a record that they have come or gone. */
const elusive = new Set<Watcher>()
const due = new Set<Watcher>()
/** The forms that a call is filling or putting back. */
const busy = new WeakSet<Element>()

function flush() {
  const readLabels = createLabelReader()
  const look = (watcher: Watcher) => due.delete(watcher) && watcher.look(readLabels)
  // First those that have left, since another may be about to take the name.
  for (const watcher of due) if (!membersOf(watcher.form).isConnected) look(watcher)
  for (const watcher of due) look(watcher)
}

function schedule(watcher: Watcher) {
  if (!due.size) queueMicrotask(flush)
  due.add(watcher)
}

const elementOf = (element: Element): Element => (isForm(element) ? membersOf(element) : element)

function formOf(element: Element, root: Document | ShadowRoot): Element | null | undefined {
  if (isForm(element)) return element
  const owner = element.getAttribute('form')
  if (owner) return root.getElementById(owner)
  return (root.getElementById(element.getAttribute('for') ?? '') as HTMLInputElement | null)?.form
}

/** Without those of attributes that are back at the value that they had. */
function realChanges(records: MutationRecord[]): MutationRecord[] {
  const seen = new Map(REWRITTEN.map((name) => [name, new Set<Node>()]))
  return records.filter(({ target, attributeName, oldValue }) => {
    const targets = seen.get(attributeName!)
    if (!targets) return true
    if (targets.has(target)) return false
    targets.add(target)
    return elementOf(target as Element).getAttribute(attributeName!) !== oldValue
  })
}

function hear(records: MutationRecord[], root: Document | ShadowRoot) {
  const touched = new Set<Element | null | undefined>()
  const lists = new Set<Element>()
  const touch = (element: Element | null) => element && touched.add(formOf(element, root))

  for (const { type, target, addedNodes, removedNodes, attributeName, oldValue } of realChanges(
    records,
  )) {
    const isElement = isForm(target) || target.nodeType === Node.ELEMENT_NODE
    const around = isElement ? (target as Element) : target.parentElement
    if (around) {
      touch(elementOf(around).closest('form'))
      touch(elementOf(around).closest(OUTPOSTS))
      const list = elementOf(around).closest('[role=listbox][id]')
      if (list) lists.add(list)
    }
    if (attributeName === 'form' && oldValue) touched.add(root.getElementById(oldValue))

    for (const node of type === 'attributes' ? [target] : [...addedNodes, ...removedNodes]) {
      if (!isForm(node) && node.nodeType !== Node.ELEMENT_NODE) continue
      const { matches, querySelectorAll } = elementOf(node as Element)
      if (matches.call(node, `form, ${OUTPOSTS}`)) touch(node as Element)
      querySelectorAll.call(node, `form, ${OUTPOSTS}`).forEach(touch)
    }
  }

  // A kit draws a combobox's list elsewhere in the page.
  if (lists.size) {
    for (const combobox of root.querySelectorAll('form [aria-controls]')) {
      const list = root.getElementById(combobox.getAttribute('aria-controls')!)
      if (list && lists.has(list)) touch(combobox.closest('form'))
    }
  }

  for (const form of touched) {
    for (const watcher of (form && watchersOf.get(form)) ?? []) {
      watcher.hasChanged = true
      due.add(watcher)
    }
  }
  for (const watcher of elusive) {
    if (membersOf(watcher.form).isConnected !== watcher.roots.length > 0) due.add(watcher)
  }
  flush()
}

function observe(observer: MutationObserver, root: Node, attributeFilter: string[]) {
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter,
    attributeOldValue: true,
  })
}

/**
 * A fill renders a form once for each field. To look at all fields each time, or to hear React rewrite
 * them, would take quadratic time. Returns the function that listens in full again, and looks afresh.
 */
export function listenLess(form: HTMLFormElement): () => void {
  const root = membersOf(form).getRootNode()
  const listenTo = (attributes: string[]) => {
    const entry = observed.get(root)
    if (entry) observe(entry.observer, root, attributes)
  }
  // To listen less costs a look at every control of the page, which only a long form is worth.
  const isLong = membersOf(form).elements.length > LONG_FORM
  const rewritten = () =>
    [...(root as ParentNode).querySelectorAll('input, select, textarea, option')]
      .flatMap((one) =>
        (one.matches('[type=checkbox], [type=radio], option') ? REWRITTEN : ['name', 'type']).map(
          (name) => one.getAttribute(name),
        ),
      )
      .join()
  const before = isLong && rewritten()
  busy.add(form)
  if (isLong) listenTo(ATTRIBUTES.split(' ').filter((name) => !REWRITTEN.includes(name)))
  return () => {
    if (!busy.delete(form)) return
    if (isLong) listenTo(ATTRIBUTES.split(' '))
    const unheard = isLong && before !== rewritten() ? observed.get(root)?.watchers : undefined
    for (const watcher of unheard ?? []) watcher.hasChanged = true
    for (const watcher of [...(unheard ?? []), ...(watchersOf.get(form) ?? [])]) schedule(watcher)
  }
}

function join(root: Node, watcher: Watcher) {
  let entry = observed.get(root)
  if (!entry) {
    const { MutationObserver } = windowOf(watcher.form)
    const observer = new MutationObserver((records) => hear(records, root as Document))
    observe(observer, root, ATTRIBUTES.split(' '))
    entry = { observer, watchers: new Set() }
    observed.set(root, entry)
  }
  entry.watchers.add(watcher)
}

function leave(root: Node, watcher: Watcher) {
  const { observer, watchers } = observed.get(root)!
  watchers.delete(watcher)
  if (watchers.size) return
  observer.disconnect()
  observed.delete(root)
}

function rootsOf(form: HTMLFormElement): Node[] {
  const { isConnected, getRootNode } = membersOf(form)
  const roots = isConnected ? [getRootNode()] : []
  for (const root of roots) {
    if (root.nodeType !== Node.DOCUMENT_NODE) roots.push((root as ShadowRoot).host.getRootNode())
  }
  return roots
}

export interface Watch {
  /** Looks again in a microtask. */
  refresh(): void
  stop(): void
}

/** Calls `onChange` in a microtask, and after each change. Forms that are due together share the work. */
export function watchForm(
  form: HTMLFormElement,
  onChange: (readLabels: ReadLabels, hasChanged: boolean) => void,
): Watch {
  let joined = new Set<Node>()
  let isStopped = false

  const refresh = () => isStopped || schedule(watcher)
  const awaitArrival = () => membersOf(form).isConnected && refresh()

  function noteChange() {
    watcher.hasChanged = true
    refresh()
  }
  const components = watchComponents(form, ATTRIBUTES.split(' '), noteChange)

  function moveTo(roots: Set<Node>) {
    for (const root of roots) join(root, watcher)
    for (const root of joined) if (!roots.has(root)) leave(root, watcher)
    joined = roots
  }

  const watcher: Watcher = {
    form,
    roots: [],
    hasChanged: true,
    look(readLabels) {
      const roots = rootsOf(form)
      if (busy.has(form) && roots[0] === watcher.roots[0]) return
      const hasChanged = watcher.hasChanged || roots[0] !== watcher.roots[0]
      Object.assign(watcher, { roots, hasChanged: false })
      moveTo(new Set([...watcher.roots, membersOf(form).ownerDocument]))
      if (watcher.roots.length === 1) elusive.delete(watcher)
      else elusive.add(watcher)
      if (watcher.roots.length) stopPolling(awaitArrival)
      else startPolling(awaitArrival, ARRIVAL_MS)
      if (hasChanged) components.look()
      onChange(readLabels, hasChanged)
    },
  }
  watchersOf.set(form, (watchersOf.get(form) ?? new Set<Watcher>()).add(watcher))
  refresh()

  // An editor hides the field that it replaces. Styles change too often to watch a whole document.
  const styles = new (windowOf(form).MutationObserver)((records) => {
    const mayHideField = ({ target }: MutationRecord) =>
      /^(INPUT|TEXTAREA)$/.test(target.nodeName) || wrapsOneField(elementOf(target as Element))
    if (records.some(mayHideField)) noteChange()
  })
  styles.observe(form, { subtree: true, attributeFilter: ['class', 'style'] })

  return {
    refresh,
    stop() {
      isStopped = true
      styles.disconnect()
      components.stop()
      watchersOf.get(form)!.delete(watcher)
      elusive.delete(watcher)
      due.delete(watcher)
      stopPolling(awaitArrival)
      moveTo(new Set())
    },
  }
}
