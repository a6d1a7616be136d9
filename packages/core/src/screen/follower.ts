// Keeps the tools in agreement with the screen, from the moment that something could call one.
import { firstContentOf } from '../dom/closed.js'
import { DIALOGS, findModals, frontOf } from '../dom/dialogs.js'
import { noteMarks } from '../dom/marks.js'
import { topModal } from '../page/modals.js'
import { modalScopes, type Placed, type Screen } from '../page/screen.js'
import { startedTools } from '../page/tools.js'
import { elementsOf, isInModalDialog } from '../tool/placement.js'
import type { Placement } from '../types/scope.js'
import { COVERED, Refusal } from '../values/refusal.js'
import { awaitFades } from './fades.js'
import { excuseMarks, POPUPS } from './popups.js'
import { whyOutOfReach } from './reach.js'
import { watchScreen } from './watch.js'

export interface Follower extends Screen {
  stop(): void
}

export function createFollower(): Follower {
  const watch = watchScreen(onChange)
  const lastElements = new WeakMap<Placed, Element[] | undefined>()
  /** For each call that has asked the person: whether a dialog is its question. */
  const questions = new WeakMap<AbortSignal, (dialog: Element) => boolean>()
  let modals: Element[] = []
  let isReviewQueued = false
  let changes = 0
  let reviewed = 0
  let settled = 0

  function findDialogs(records: MutationRecord[]) {
    for (const root of watch.roots) {
      // The document of a frame that has been removed has no window.
      const { defaultView } = root.ownerDocument ?? (root as Document)
      if (!root.isConnected || !defaultView) watch.roots.delete(root)
    }
    const findAll = (selector: string) =>
      [...watch.roots].flatMap((root) => [...root.querySelectorAll(selector)])
    const popups = findAll(POPUPS)
    const dialogs = findAll(DIALOGS)
    noteMarks(records)
    excuseMarks(popups, records)
    modals = findModals(dialogs)
    for (const layer of [...popups, ...dialogs, ...modals]) watch.add(layer)
    // A kit may say on the panel alone that its dialog is leaving.
    for (const modal of modals) watch.add(firstContentOf(modal))
  }

  function onChange(records?: MutationRecord[]) {
    if (records) {
      findDialogs(records)
      changes++
    }
    if (!isReviewQueued) queueMicrotask(review)
    isReviewQueued = true
  }

  /** Leaves nothing to an observer's timing. */
  function lookNow() {
    watch.flush()
    findDialogs([])
    return modals
  }

  function review() {
    const isAll = reviewed !== changes
    reviewed = changes
    isReviewQueued = false

    function mayDiffer(placed: Placed) {
      const before = lastElements.get(placed)
      const now = elementsOf(placed.options, placed.ownElement)
      lastElements.set(placed, now)
      return (
        now?.length !== before?.length || now?.some((each, at) => isAll || each !== before![at])
      )
    }

    for (const scope of modalScopes()) if (mayDiffer(scope)) scope.sync()
    for (const tool of startedTools()) {
      // A tool has a name for as long as it takes itself to be on offer.
      if (mayDiffer(tool) && !tool.heldBackBy() === !tool.name) tool.sync()
    }
  }

  function whyHeldBack(options: Placement, elements: Element[] | undefined, dialogs: Element[]) {
    if (!elements) return
    if (!elements.length) return 'missing'
    const modal = topModal()
    elements.forEach(watch.add)
    return whyOutOfReach(elements, dialogs, !!modal && !!options.scope?.rules.isWithin(modal))
  }

  onChange([])

  return {
    stop() {
      watch.stop()
      excuseMarks([], [])
    },

    judge(options, form, modal) {
      watch.flush()
      const elements = elementsOf(options, form)
      const reason = whyHeldBack(options, elements, modals)
      // React sets the refs of a parent after the effects of its children.
      if (reason === 'missing') onChange()
      if (reason || !modal) return reason
      const dialog = elements && frontOf(modals, elements[0]!.ownerDocument)
      return elements && isInModalDialog(options, elements, dialog) ? undefined : modal
    },

    admit({ options, ownElement }, signal) {
      const isQuestion = signal && questions.get(signal)
      const others = lookNow().filter((dialog) => !isQuestion?.(dialog))
      const reason = whyHeldBack(options, elementsOf(options, ownElement), others)
      // The question's kit may have marked the page as well.
      const hasMark = reason === 'inert' || reason === 'aria-hidden'
      if (!reason || (hasMark && others.length < modals.length)) return
      onChange([])
      throw new Refusal(
        reason === 'covered' ? COVERED : 'it is not on screen. List the tools again.',
      )
    },

    refresh() {
      watch.flush()
      if (isReviewQueued) review()
    },

    async settle() {
      lookNow()
      await awaitFades(watch, settled !== changes)
      lookNow()
      settled = ++changes
      review()
    },

    onQuestion(signal, message) {
      const before = lookNow()
      let opened: Element[] = []
      queueMicrotask(() => (opened = lookNow()))
      // A framework opens it later, when only its text tells it from a dialog of the person's.
      const isQuestion = (dialog: Element) =>
        !before.includes(dialog) &&
        (opened.includes(dialog) || dialog.textContent.includes(message))
      questions.set(signal, isQuestion)
    },
  }
}
