// What ends the wait of a form that an agent has filled, other than the person's submit.
import { DIALOGS, hasLeft } from '../../dom/dialogs.js'
import { ancestry, closest, isElement } from '../../dom/tree.js'
import { Refusal } from '../../values/refusal.js'
import { listFields } from '../describe/list-fields.js'
import { recordKeysOf } from '../describe/record.js'
import { listen, windowOf } from '../dom.js'
import { DECLINED } from '../pending-call.js'
import type { AnyFormOptions } from '../types.js'
import { isPersons } from './approval.js'

/** No event tells that a script has set a field, or that a kit has hidden its dialog. */
const POLL_MS = 100
/** How long after the person's edit the page's changes count as following from it. */
const EDIT_MS = 1000

/** These come after the change that they tell of. */
const EDITS = ['input', 'change']

/** Where a custom control shows its choices, which is often outside the form. */
const POPUPS = '[role=listbox], [role=option], [role=menu], [role=tooltip], [role=dialog]'
const DECLINES = '[data-webmcp-decline]'

/** The form may show another record, into which the fill must not be taken back. */
export class MovedOn extends Refusal {
  constructor(sign: string) {
    super(
      `${sign} while the form waited, so it may show another record. The person may still submit it, so look at the page before you call again.`,
    )
  }
}

export interface Waiting {
  /** Why the wait is over, if it is. */
  findEnd(): Refusal | undefined
  stop(): void
}

/** All that the page says of which record the form saves to. */
function recordOf(form: HTMLFormElement, { actsOn, scope }: AnyFormOptions): string {
  // A form that says what it acts on has ended its call by itself if that has changed.
  const saysWhatItActsOn = (actsOn ?? scope?.rules.actsOn()) !== undefined
  const { pathname, search, hash } = windowOf(form).location
  return JSON.stringify([recordKeysOf(form), saysWhatItActsOn || pathname + search + hash])
}

/** `lostNames` gives the fields that no longer hold the agent's value. */
export function watchWaiting(
  { form, options }: { form: HTMLFormElement; options: AnyFormOptions },
  lostNames: () => string[],
  onEnd: (reason: Refusal) => void,
): Waiting {
  const dialog = closest(form, DIALOGS)
  const wasOpen = !!dialog && !hasLeft(dialog)
  const changedByPerson = new Set<string>()
  let record = recordOf(form, options)
  let editedAt = -Infinity

  function isEdit(event: Event) {
    const path = event.composedPath().filter(isElement)
    const around = ancestry(form)
    if (path.some((each) => !around.includes(each) && each.matches(POPUPS))) return true
    if (EDITS.includes(event.type))
      return (path[0] as HTMLInputElement).form === form || path.includes(form)
    const button = path.find((each) => !around.includes(each) && each.matches('button, a'))
    // The box of a form's only field holds its buttons too, such as one for the next record.
    return listFields(form, options).some(({ box, controls }) =>
      button?.textContent.trim() ? controls.includes(button as HTMLElement) : path.includes(box),
    )
  }

  function onAct(event: Event) {
    if (!isPersons(event)) return
    // What has changed before a press does not follow from it.
    if (!EDITS.includes(event.type)) look()
    editedAt = isEdit(event) ? performance.now() : -Infinity
  }

  function findEnd() {
    if (wasOpen && hasLeft(dialog)) return new Refusal(DECLINED)
    const lost = lostNames().filter((name) => !changedByPerson.has(name))
    const now = recordOf(form, options)
    if (performance.now() < editedAt + EDIT_MS) {
      for (const name of lost) changedByPerson.add(name)
      record = now
    } else if (now !== record) return new MovedOn('the page moved on')
    else if (lost.length) return new MovedOn(`the page replaced the value of ${lost.join(', ')}`)
  }

  function look() {
    const reason = findEnd()
    if (reason) onEnd(reason)
  }

  const timer = setInterval(look, POLL_MS)
  const stops = [
    () => clearInterval(timer),
    ...['pointerdown', 'keydown', ...EDITS].map((type) =>
      listen(windowOf(form), type, onAct, true),
    ),
    // A call that is declined takes its fill back, which gives the person their own draft again.
    listen(
      dialog ?? form,
      'click',
      (event) => {
        if (event.composedPath().some((node) => isElement(node) && node.matches(DECLINES)))
          onEnd(new Refusal(DECLINED))
      },
      true,
    ),
    listen(form, 'reset', (event) => {
      if (!event.defaultPrevented) onEnd(new Refusal('the form was reset.'))
    }),
  ]
  // It is captured, to be ahead of a listener that removes the form.
  if (dialog) stops.push(listen(dialog, 'close', look, true))
  return { findEnd, stop: () => stops.forEach((stop) => stop()) }
}
