// What the page does after the button of a form as it is has been pressed.
import { DIALOGS, hasLeft, openDialog } from '../../dom/dialogs.js'
import { errorAt, findAll, shownErrorAt, shownTexts } from '../../dom/field-errors.js'
import { hasLeavingSign } from '../../dom/leaving.js'
import { accessibleName } from '../../dom/names.js'
import { closest, contains } from '../../dom/tree.js'
import { isDeparting } from '../../host/departure.js'
import { startedTools } from '../../page/tools.js'
import type { WatchedRequest } from '../../requests/request.js'
import { watchRequests } from '../../requests/watch.js'
import { watchAnnouncements } from '../../sight/announcements.js'
import { joinTexts, textsIn, type ShownText } from '../../sight/text.js'
import { contentOf } from '../controls/kinds.js'
import { listFields } from '../describe/list-fields.js'
import { listen, membersOf } from '../dom.js'
import type { FieldIssue } from '../field-error.js'
import type { AnyFormOptions } from '../types.js'

export interface Seen {
  /** Without beacons, streams and polling. */
  requests: WatchedRequest[]
  errors: FieldIssue[]
  /** Some of `errors` were not there before the press. */
  hasNewErrors: boolean
  /** A script has emptied the agent's fields, as after a save. Any errors may be about that. */
  isEmptied: boolean
  newText: string
  announced: string[]
  left: 'form' | 'dialog' | undefined
  /** The browser has begun to load another page. */
  isDeparting: boolean
  /** The name of a modal dialog that has opened, and that may hold a question. */
  dialog: string | undefined
}

export interface PageWatch {
  look(): Seen
  /** A request is open that the answer should wait for. */
  isRequesting(): boolean
  stop(): void
}

/** Each element's own text. Frameworks split a sentence over several nodes, or draw it anew. */
function byLine(texts: ShownText[]): Map<Element, string> {
  const lines = new Map<Element, string>()
  for (const { parent, node } of texts) lines.set(parent, (lines.get(parent) ?? '') + node.data)
  return lines
}

/** `wasBlocked` says that the browser's own validation has stopped the submit. */
function errorsIn(
  form: HTMLFormElement,
  options: AnyFormOptions,
  wasBlocked: boolean,
): FieldIssue[] {
  const atFields = listFields(form, options).flatMap(({ key, element, box }): FieldIssue[] => {
    // Any other message of the browser's may be about a form that has been emptied after a save.
    const isRefused = wasBlocked || (element as HTMLInputElement).validity?.customError
    const text = (isRefused ? errorAt : shownErrorAt)(element, options, box)
    // A kit fades an old error out, and in a hidden tab never finishes.
    const isLeaving =
      text &&
      findAll(box, '[role=alert], [role=alert] *').some(
        (each) => hasLeavingSign(each) && each.textContent.trim() === text,
      )
    return text && !isLeaving ? [[key, text]] : []
  })
  const others = shownTexts(findAll(membersOf(form), options.errors)).filter(
    (text) => !atFields.some(([, shown]) => shown.includes(text)),
  )
  return [...atFields, ...others.map((text): FieldIssue => ['', text])]
}

/** Call this just before the press. `names` are the fields that the agent has filled. */
export function watchPage(
  { form, options }: { form: HTMLFormElement; options: AnyFormOptions },
  names: Set<string>,
  requests = watchRequests(),
): PageWatch {
  const { ownerDocument } = membersOf(form)
  const dialog = closest(form, DIALOGS)
  const modal = openDialog(ownerDocument)
  const linesBefore = new Set(byLine(textsIn(form)).values())
  const errorsBefore = new Set(errorsIn(form, options, false).map(String))
  const filled = listFields(form, options)
    .filter(({ key, element }) => names.has(key) && typeof contentOf(element) === 'string')
    .map(({ element }) => element)
    .filter(contentOf)
  const announcements = watchAnnouncements()
  let wasBlocked = false
  let wasReset = false
  const stops = [
    requests.stop,
    announcements.stop,
    listen(form, 'invalid', () => (wasBlocked = true), true),
    // React resets a form after its action, also if that has failed.
    listen(form, 'reset', () => (wasReset = true), true),
  ]

  /** The page may have put a new form in the place of the old one. */
  function findForm() {
    const offered = [...startedTools()].filter((tool) => tool.options.name === options.name)
    const forms = [form, ...offered.map((tool) => tool.ownElement)]
    return forms.find((each) => each && !hasLeft(each)) as HTMLFormElement | undefined
  }

  function look(): Seen {
    const now = findForm()
    const errors = now ? errorsIn(now, options, wasBlocked) : []
    const words = now ? textsIn(now) : []
    const lines = byLine(words)
    const front = openDialog(ownerDocument)
    const hasOpened = front && front !== modal && !(now && contains(front, now))
    const isEmpty = (control: HTMLElement) => control.isConnected && !contentOf(control)
    return {
      requests: requests.requests().filter(({ background }) => !background),
      errors,
      hasNewErrors: errors.some((error) => !errorsBefore.has(String(error))),
      isEmptied: !wasReset && filled.length > 0 && filled.every(isEmpty),
      newText: joinTexts(words.filter(({ parent }) => !linesBefore.has(lines.get(parent)!))),
      announced: announcements.texts(),
      isDeparting: isDeparting(),
      left: now ? undefined : dialog && hasLeft(dialog) ? 'dialog' : 'form',
      dialog: hasOpened ? accessibleName(front) || joinTexts(textsIn(front)) || ' ' : undefined,
    }
  }

  return {
    look,
    isRequesting: requests.isBusy,
    stop: () => stops.forEach((stop) => stop()),
  }
}
