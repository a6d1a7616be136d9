// An agent's call to a form that has `execute`: the fill, then a submit, then middleware and `execute`.
import { errorIn, resultOf, toAnswer } from '../../call/answer.js'
import { defer } from '../../values/deferred.js'
import { Refusal } from '../../values/refusal.js'
import type { AgentCall } from '../agent-call.js'
import { requestSubmit } from '../dom.js'
import { FieldRefusal } from '../field-error.js'
import { watchLateChanges } from '../read-back/late-changes.js'
import { watchApproval } from './approval.js'
import type { Submit } from './default-action.js'
import { isUnusable, quoteButton, submitButtonsOf } from './find-button.js'
import { contextOf } from './person.js'

const TAKEN = "the page's own script took the submit, and may have sent it."

/** From here on the page's listeners have the submit, and may cancel it. */
function beginSubmit(call: AgentCall, event?: SubmitEvent) {
  call.release()
  if (event) call.markAsAgents(event)
  call.pending.advance('submitting')
  // A button that is no submit button may submit after a while.
  call.keep(call.router.intercept((later) => (call.markAsAgents(later), false)))
}

/** Goes on to middleware and `execute` at once, inside the submit event. Resolves to the answer. */
async function runExecute(call: AgentCall, submit: Submit): Promise<unknown> {
  const { pending, tool, fill } = call
  const { submitter, data } = submit
  call.release()
  try {
    call.noteSubmit(data)
  } catch (error) {
    // The page has not cancelled this submit, so it has not sent it either.
    pending.stage = 'filling'
    throw error
  }
  const findLateFault = watchLateChanges(tool, fill.live, fill.names)
  const hasSeveral = submitter && submitButtonsOf(tool.form).length > 1

  const answering = pending.proceed({
    args: data,
    context: contextOf(submit, true),
    checkExecute() {
      const fault = findLateFault?.()
      if (fault) throw fault
      if (findLateFault) fill.noteLateChanges()
    },
  })
  if (!pending.signal.aborted) pending.advance('submitted')
  const answer = await answering
  await submit.forwarding
  if (hasSeveral)
    pending.pageCall.addNote(`The button that was pressed is ${quoteButton(submitter)}.`)
  return call.response ?? answer
}

/** Resolves to the answer once the page has had the submit, unless `execute` has it by then. */
async function answerIfCancelled(call: AgentCall): Promise<unknown> {
  const isCancelled = () => call.pending.stage === 'submitting'
  // The page may validate first, and then have the browser send the form after all.
  if (!call.response) await call.settle()
  if (!isCancelled()) return new Promise(() => {})
  if (!call.response) throw new Error(TAKEN)

  const result = await resultOf(() => call.response)
  const error = await errorIn(result)
  if (error) throw error
  return toAnswer(call.tool.options, result, call.pending.pageCall.args)
}

/** Resolves once the page has the submit. */
async function submitAutomatically(call: AgentCall) {
  const { form, options } = call.tool
  const { library } = options

  await call.fillForm((event) => {
    if (!call.fill.isEntered) return false
    try {
      // At once, since a page that has submitted may go on to clear or lock its fields.
      call.checkForm(true)
    } catch {
      // The page may yet catch up. The form is checked again once it has settled.
      return false
    }
    beginSubmit(call, event)
    return true
  })
  const isFilling = () => call.pending.stage === 'filling'
  if (!isFilling()) return

  const isValid = (await library?.validate?.()) ?? true
  const noButton = options.button === undefined ? null : undefined
  const findButton = () =>
    call.pagesButton === undefined ? (call.buttons()[0] ?? noButton) : call.pagesButton
  if (isValid) await call.waitForButton(findButton)
  if (!isFilling()) return

  call.checkForm(true)
  const button = findButton()
  const isBlocked = !!button && isUnusable(button)
  const issues = !isValid || isBlocked ? (library?.issues() ?? []) : []
  if (issues.length) throw new FieldRefusal(issues)
  if (isBlocked) throw new Refusal("the form's submit button is disabled.")
  if (button === undefined) throw new Refusal("the form's button is not on the page.")

  beginSubmit(call)
  if (call.pagesButton === undefined && button) button.click()
  else requestSubmit(form, call.pagesButton)
}

/** Resolves once the page has the person's submit. */
async function awaitPersonsSubmit(call: AgentCall) {
  const { form } = call.tool
  await call.fillForm()
  call.checkForm(false)
  if (!call.buttons().length)
    throw new Refusal('the form has no button for the person to submit it.')

  const waiting = call.awaitPerson()
  const approval = watchApproval(form, call.buttons)
  const submitted = defer()
  const stopIntercepting = call.router.intercept((event) => {
    const end = waiting.findEnd()
    // The call is over, and the submit is the page's or the person's own.
    if (end) call.pending.fail(end)
    else if (!approval.isGiven()) return true
    else {
      beginSubmit(call, event)
      submitted.resolve()
    }
    return false
  })
  call.keep(approval.stop, stopIntercepting)
  await submitted.promise
}

/** Resolves to the answer for a success. */
export function callWithExecute(call: AgentCall): Promise<unknown> {
  const executed = defer<unknown>()
  call.pending.take = (submit) => executed.resolve(runExecute(call, submit))
  const submitting = call.tool.options.autoSubmit
    ? submitAutomatically(call)
    : awaitPersonsSubmit(call)
  return Promise.race([executed.promise, submitting.then(() => answerIfCancelled(call))])
}
