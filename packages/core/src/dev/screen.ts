// Advice on elements and dialogs. It looks a moment after a change, once the page has come to rest.
import { DIALOGS, openDialog } from '../dom/dialogs.js'
import { contains, isElement, matches } from '../dom/tree.js'
import type { HeldBack, Placement } from '../types/scope.js'
import type { ToolState } from '../types/store.js'
import { warnOnce } from './warn.js'

export interface PlacedTool {
  options: Placement & { name: string }
  ownElement?: Element | undefined
  document?: Document | undefined
  /** Set on `read_page`, which is meant to stay on offer. */
  readPage?: unknown
  getSnapshot(): ToolState
  heldBackBy(): HeldBack | undefined
}

const REST_MS = 500

let isFollowing = false
let timer: ReturnType<typeof setTimeout> | undefined
let started: ReadonlySet<PlacedTool> | undefined

/** Its own options, and those of each scope around it. */
function placementsOf(options: Placement): Placement[] {
  return [options, ...(options.scope ? placementsOf(options.scope.rules.placement()) : [])]
}

function isBehindDialog(tool: PlacedTool) {
  const reason = tool.heldBackBy()
  return reason === 'modal' || reason === 'covered'
}

/** A modal scope has a use for its element without `followScreen()`. */
function hasUnusedElement({ options }: PlacedTool) {
  return (
    !isFollowing &&
    placementsOf(options).some(({ element, modal }) => element !== undefined && !modal)
  )
}

/** Something decides whether it is in `dialog` or behind it. */
function isAccountedFor({ options, ownElement }: PlacedTool, dialog: Element) {
  if (ownElement && (isFollowing || contains(dialog, ownElement))) return true
  return placementsOf(options).some(
    ({ modal, element, defaultElement }) => modal || (isFollowing && (element ?? defaultElement)),
  )
}

function check() {
  timer = undefined
  const tools = [...started!].filter((tool) => tool.getSnapshot().isSupported)
  const offered = tools.filter((tool) => tool.getSnapshot().isRegistered && !tool.readPage)

  const unused = tools.find(hasUnusedElement)
  if (unused) {
    warnOnce(
      `Tool "${unused.options.name}" or its scope has an element, which does nothing until you call followScreen().`,
      'element',
    )
  }
  // A dialog's tools may be on their way, and a call's own question needs none.
  const isBusy = (tool: PlacedTool) =>
    tool.getSnapshot().status === 'pending' || tool.getSnapshot().isExecuting
  if (!offered.length && tools.some(isBehindDialog) && !tools.some(isBusy)) {
    warnOnce(
      'A modal leaves no tool on offer, so an agent cannot get out of it. Put a scope with onClose inside the dialog.',
    )
  }
  const dialog = offered[0]?.document && openDialog(offered[0].document)
  const exposed = dialog && offered.find((tool) => !isAccountedFor(tool, dialog))
  if (exposed) {
    const cure = isFollowing ? 'Give it an element' : 'Call followScreen() and give it an element'
    warnOnce(
      `A modal dialog is open, but no scope or element says whether tool "${exposed.options.name}" is behind it, so it stays on offer. ${cure}, or put a modal scope in the dialog.`,
    )
  }
}

function checkSoon() {
  clearTimeout(timer)
  timer = setTimeout(check, REST_MS)
}

/** A dialog takes the focus as it opens. */
function onFocus(event: Event) {
  if (event.composedPath().some((node) => isElement(node) && matches(node, DIALOGS))) checkSoon()
}

export function noteFollowing(value: boolean): void {
  isFollowing = value
}

/** `subject` has an element. The app may call `followScreen()` a moment later. */
export function adviseOnElement(subject: string): void {
  const message = `${subject} has an element, which does nothing until you call followScreen().`
  setTimeout(() => isFollowing || warnOnce(message, 'element'), REST_MS)
}

export function adviseOnBadElement(error: unknown): void {
  warnOnce(
    `An element option cannot be read, so its tools are not offered. Give an Element, a ref, or a function that returns one. ${error}`,
  )
}

/** Runs after each change to `tool` on a page that has a host. */
export function checkPlacement(tool: PlacedTool, all: ReadonlySet<PlacedTool>): void {
  started = all
  tool.document?.addEventListener('focusin', onFocus, true)
  // A dialog whose tools have just left may still be fading out.
  if (timer || (all.has(tool) && (hasUnusedElement(tool) || isBehindDialog(tool)))) checkSoon()
}
