// Turns each submit into one run of `execute`, and gets the answer to the agent.
import { notify } from '../call/errors.js'
import type { Pipeline } from '../call/pipeline.js'
import { answersWithoutName, findFormHost, onToolEvent } from '../host/forms.js'
import { nextTask } from '../host/task.js'
import { isFailure } from '../call/results.js'
import type { Commit } from '../call/types.js'
import { inDevelopment } from '../dev/mode.js'
import { holdForm } from './hold.js'
import type { FormContext, FormOptions } from './types.js'

/** The form tool as submissions see it. */
export interface Submittable {
  options: FormOptions
  commit: Commit | undefined
  pipeline: Pipeline
  /** A submit has begun (1) or ended (-1). */
  countExecuting(change: 1 | -1): void
  /** Keeps the attributes as they are, or without the name, until the returned function is called. */
  freeze(isNameless: boolean): () => void
}

/** True from the moment an agent has filled the form until it has an answer or has given up. */
export function hasPendingCall(form: HTMLFormElement): boolean {
  return !!findFormHost(form.ownerDocument) && form.matches(':tool-form-active')
}

function run(
  tool: Submittable,
  input: FormData,
  { signal, agentInvoked }: Pick<FormContext, 'signal' | 'agentInvoked'>,
) {
  const source = agentInvoked ? 'agent' : 'person'
  return tool.pipeline.call({ input, source, signal, context: { agentInvoked } })
}

function resetAfter(answer: unknown, form: HTMLFormElement, { options }: Submittable) {
  if (options.resetOnSuccess && !isFailure(answer) && !hasPendingCall(form)) {
    // A button named "reset" hides the method.
    HTMLFormElement.prototype.reset.call(form)
  }
}

async function servePerson(form: HTMLFormElement, tool: Submittable, data: FormData) {
  const answer = await run(tool, data, {
    signal: new AbortController().signal,
    agentInvoked: false,
  })
  resetAfter(answer, form, tool)
  tool.countExecuting(-1)
  return answer
}

/** Without its name the form is no tool, and nothing that the app does to it cancels the call. */
async function serveNameless(form: HTMLFormElement, tool: Submittable, data: FormData) {
  const name = form.getAttribute('toolname')
  const unfreeze = tool.freeze(true)
  const call = new AbortController()
  const listening = new AbortController()
  const cancel = (toolName: string) => toolName === name && call.abort()
  onToolEvent(form.ownerDocument, 'toolcancel', cancel, listening.signal)

  const answer = await run(tool, data, { signal: call.signal, agentInvoked: true })
  listening.abort()
  tool.countExecuting(-1)
  await notify(tool.commit, undefined)
  // No earlier: Chromium 156 crashes if the agent cancels once a new form tool has the name.
  unfreeze()
  void nextTask().then(() => resetAfter(answer, form, tool))
  return answer
}

/** The form has to stay as it is until the answer has left, so the commit comes after it. */
async function serveHeld(form: HTMLFormElement, tool: Submittable, data: FormData) {
  const unfreeze = tool.freeze(false)
  const letGo = holdForm(form)
  // Outside the submit event, React renders what `execute` changes after the answer, not before.
  await nextTask()
  const answer = await run(tool, data, { signal: new AbortController().signal, agentInvoked: true })
  if (!hasPendingCall(form)) inDevelopment()?.adviseOnLostAnswer(tool.options.name)

  void nextTask().then(async () => {
    resetAfter(answer, form, tool)
    tool.countExecuting(-1)
    await notify(tool.commit, undefined)
    letGo()
    unfreeze()
  })
  return answer
}

export function handleSubmit(event: SubmitEvent, form: HTMLFormElement, tool: Submittable): void {
  event.preventDefault()
  inDevelopment()?.adviseOnAction(form, tool.options.name)
  // First, since FormData leaves out the fields that a busy page disables.
  const data = new FormData(form, event.submitter)
  const host = event.agentInvoked && findFormHost(form.ownerDocument)
  const serve = !host ? servePerson : answersWithoutName(host) ? serveNameless : serveHeld

  const answer = serve(form, tool, data)
  tool.countExecuting(1)
  if (host) event.respondWith(answer)
}
