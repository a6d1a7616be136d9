// An agent's call to a form that has no `execute`. It presses the form's button, or waits for the
// person to do so, and the page's own code does the rest. ../answer/ says what was seen.
import { inDevelopment } from '../../dev/mode.js'
import { isElement } from '../../dom/tree.js'
import { isRendered } from '../../dom/visibility.js'
import { nextTask } from '../../host/task.js'
import { defer } from '../../values/deferred.js'
import { Refusal } from '../../values/refusal.js'
import type { AgentCall } from '../agent-call.js'
import { pressAndAnswer, type Press } from '../answer/press.js'
import { listen, membersOf, requestSubmit, windowOf } from '../dom.js'
import { isPersons, watchApproval } from './approval.js'
import type { Submitter } from './buttons.js'
import { afterListeners, captureSubmits, submitterOf, swallow } from './events.js'
import { hasOtherButtons, isUnusable, quoteButton } from './find-button.js'
import { replaceEntries } from './sending.js'

const UNCLEAR = "it is not clear which of the page's buttons saves the form."

const TEXT_FIELDS =
  'input:not([type=hidden], [type=checkbox], [type=radio], [type=range], [type=file])'

const clickOn = (button: HTMLElement): Press => ({ button, run: () => button.click() })

function submitWith(form: HTMLFormElement, button: Submitter | null): Press {
  return { button, run: () => requestSubmit(form, button) }
}

/** A form that has no button may save as it is filled, so the requests of its fill count too. */
function submitWithoutButton({ tool: { form }, requests }: AgentCall): Press {
  const { elements, matches } = membersOf(form)
  // Enter submits only a form that has one text field.
  const isSubmitted = [...elements].filter((field) => field.matches(TEXT_FIELDS)).length === 1
  // Nobody has meant the browser to send this form, and to do so would reload the page.
  const isUnmeant = !isSubmitted && !matches('[action], [method]')

  function run() {
    const stops = [
      captureSubmits(form, (event) => {
        if (isUnmeant) stops.push(afterListeners(event, () => event.preventDefault()))
      }),
    ]
    requestSubmit(form)
    stops.forEach((stop) => stop())
  }
  return { button: null, run, requests }
}

/** What the form would send with the agent's values, for middleware that runs before the fill. */
function preview({ tool, checked }: AgentCall, data = new FormData()): FormData {
  replaceEntries(data, new FormData(tool.form))
  for (const [name, value] of Object.entries(checked.sent)) {
    data.delete(name)
    for (const each of [value].flat()) {
      if (each !== false) data.append(name, each === true ? 'on' : String(each))
    }
  }
  return data
}

function refuseUnclear({ tool }: AgentCall): never {
  inDevelopment((advice) => advice.adviseOnButtons(tool.options.name, 0))
  throw new Refusal(UNCLEAR)
}

/** `null` for a form that has no button at all, such as a search box that Enter submits. */
function findButton(call: AgentCall): HTMLElement | null | undefined {
  const { form, options } = call.tool
  const [button, another] = call.buttons()
  if (button) return another ? undefined : button
  if (call.pagesButton !== undefined) return call.pagesButton
  return options.button === undefined && !hasOtherButtons(form) ? null : undefined
}

function findPress(call: AgentCall): Press {
  const { form } = call.tool
  call.checkForm(true)
  const button = findButton(call)
  if (button === undefined) refuseUnclear(call)
  if (button && isUnusable(button)) {
    throw new Refusal(`the form's button ${quoteButton(button)} is disabled.`)
  }
  if (call.pagesButton === undefined && !button) return submitWithoutButton(call)
  return button && button !== call.pagesButton
    ? clickOn(button)
    : submitWith(form, call.pagesButton ?? null)
}

/** Middleware runs before the fill, since a page may save as it is filled. */
function pressAutomatically(call: AgentCall): Promise<unknown> {
  const args = preview(call)
  let filled: Promise<void> | undefined
  let press: Press
  return call.pending.proceed({
    args,
    async beforeStart() {
      // If middleware tries again, the undo must still know the form as the person had it.
      await (filled ??= call.fillForm())
      await call.waitForButton(() => findButton(call))
      findPress(call)
      // The fill may have changed a total, which a confirmation has shown.
      preview(call, args)
    },
    checkExecute() {
      press = findPress(call)
      call.noteSubmit()
    },
    execute: () => pressAndAnswer(call, press),
  })
}

/** Holds the person's press back, and resolves to it. Any further one is dropped until the replay. */
function holdPersonsPress(call: AgentCall): Promise<Press> {
  const { form } = call.tool
  const waiting = call.awaitPerson()
  const approval = watchApproval(form, call.buttons)
  const pressed = defer<Press>()

  /** Returns whether the press is still the call's. */
  function hold(press: Press) {
    const end = waiting.findEnd()
    if (end) call.pending.fail(end)
    else pressed.resolve(press)
    return !end
  }

  // At the click, since a page may save in its listener for that.
  function onClick(event: Event) {
    const path = isPersons(event) ? event.composedPath().filter(isElement) : []
    const button = call.buttons().find((each) => path.includes(each))
    if (!button || isUnusable(button)) return
    // The browser will show the person what is missing, and submit nothing.
    if (!call.violations(button).length && hold(clickOn(button))) swallow(event)
  }

  function onSubmit(event: SubmitEvent) {
    const submitter = submitterOf(event)
    if (!approval.isGiven()) return !waiting.findEnd()
    if (!submitter || call.buttons().includes(submitter)) return hold(submitWith(form, submitter))
    call.pending.advance('submitting')
    call.pending.fail(new Refusal(`the person pressed another button, ${quoteButton(submitter)}.`))
    return false
  }

  call.keep(
    approval.stop,
    listen(windowOf(form), 'click', onClick, true),
    call.router.intercept(onSubmit),
  )
  return pressed.promise
}

/** Middleware runs after the person's press, as for a form that has `execute`. */
async function pressForPerson(call: AgentCall): Promise<unknown> {
  const { form } = call.tool
  await call.fillForm()
  if (!call.buttons().length) await call.waitForButton(() => call.buttons()[0])
  call.checkForm(false)
  if (!call.buttons().length) refuseUnclear(call)

  const press = await holdPersonsPress(call)
  const args = new FormData(form)
  // The press is replayed from here. The browser lets the next page answer only the call that has
  // started its load, and it drops a submit that is made during another.
  await nextTask()
  call.pending.advance('submitted')
  return call.pending.proceed({
    args,
    checkExecute: () => call.noteSubmit(),
    execute: () => pressAndAnswer(call, press),
  })
}

/** Resolves to the answer for a success. */
export function callAsItIs(call: AgentCall): Promise<unknown> {
  const { form, options } = call.tool
  // A closed dialog may keep its form, with the record that was last edited.
  if (!isRendered(form)) throw new Refusal('its form is not on screen.')
  const { length } = call.buttons()
  if (length > 1) inDevelopment((advice) => advice.adviseOnButtons(options.name, length))
  return options.autoSubmit && length < 2 ? pressAutomatically(call) : pressForPerson(call)
}
