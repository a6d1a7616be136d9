// One call in the scripted engine, from its checked arguments to a submit: the automatic one, or the
// person's.
import { Refusal } from '../values/refusal.js'
import { FieldRefusal } from './field-error.js'
import { defaultButton, type Submitter } from './submit/buttons.js'
import { listen, membersOf } from './dom.js'
import type { NativeControl } from './controls/types.js'
import { isDisabled } from './describe/fields.js'
import { validates, violationsIn } from './describe/validity.js'
import type { FilledTool } from './filled-tool.js'
import type { PendingCall } from './pending-call.js'
import type { FormArguments } from './fill/check-arguments.js'
import { drawAttention } from './submit/attention.js'
import { Fill } from './fill/fill.js'
import { watchLateChanges } from './read-back/late-changes.js'
import { dispatchAgentSubmit, interceptSubmits } from './submit/agent-submit.js'

export class ScriptedCall {
  /** The person has been asked to submit. */
  hasWaited = false
  /** What the agent is told of the fields that the page changed. */
  note: string | undefined
  /** What one of the page's own listeners gave to `respondWith`. */
  response: Promise<unknown> | undefined
  private readonly fill: Fill
  private filled: Promise<void> | undefined
  /** The button of a submit that the page itself made during the fill, or `null` if it used none. */
  private pagesButton: Submitter | null | undefined
  /** What the person has last clicked. Enter in a field clicks the default button. */
  private clicked: Node | undefined
  /** The button other than the default one that the person pressed during the fill. */
  private personsButton: Submitter | undefined
  private readonly stops: (() => void)[] = []

  constructor(
    private readonly tool: FilledTool,
    readonly pending: PendingCall,
    private readonly checked: FormArguments,
  ) {
    this.fill = new Fill(tool, checked, pending.signal)
    const onClick = ({ isTrusted, target }: Event) => {
      this.clicked = isTrusted ? (target as Node) : undefined
    }
    this.stops.push(
      interceptSubmits(tool.form, (button) => this.onSubmit(button)),
      listen(membersOf(tool.form).getRootNode(), 'click', onClick, true),
    )
    pending.signal.addEventListener('abort', () => this.release())
    pending.checkSubmit = ({ data }) => {
      // What the person submits is what they saw, with any changes of their own.
      if (this.hasWaited) this.fill.noteChangesWhileWaiting(data)
      else {
        this.fill.readBack(data)
        this.fill.noteOtherChanges()
      }
      this.fill.end()
      this.note = this.fill.describeChanges()
      pending.findLateFault = watchLateChanges(tool, this.fill.live, this.fill.names)
      this.release()
    }
  }

  fillForm(): Promise<void> {
    return (this.filled = this.fill.run())
  }

  async submit(): Promise<void> {
    const { form, options } = this.tool
    const { library } = options
    const isValid = (await library?.validate?.()) ?? true
    const findButton = () =>
      this.pagesButton === undefined ? (defaultButton(form) ?? null) : this.pagesButton
    const isBlocked = (button = findButton()) => !!button && isDisabled(button)
    // Many a page enables its button only once it has validated.
    while (isValid && isBlocked() && (await this.fill.live.waitForPage()));
    if (this.pending.stage !== 'filling') return

    this.checkForm()
    const button = findButton()
    if (!isValid || isBlocked(button)) {
      const issues = library?.issues() ?? []
      if (issues.length) throw new FieldRefusal(issues)
    }
    if (isBlocked(button)) throw new Refusal("the form's submit button is disabled.")
    this.press(button)
  }

  awaitPerson(): void {
    const { pending } = this
    const { form, options } = this.tool
    this.checkForm()
    if (!defaultButton(form)) {
      throw new Refusal('the form has no button for the person to submit it.')
    }
    this.fill.noteOtherChanges()
    this.fill.end()
    pending.advance('waiting')
    this.hasWaited = true
    // The app may have ended the call on hearing that it waits.
    if (pending.signal.aborted) return
    const onInput = ({ target }: Event) => {
      const control = target as NativeControl
      if (control.form === form) this.fill.typedIn.add(this.fill.live.keyOf(control))
    }
    this.stops.push(
      drawAttention(form, options.announcement),
      listen(membersOf(form).getRootNode(), 'input', onInput, true),
      listen(form, 'reset', (event) => {
        if (!event.defaultPrevented) pending.fail(new Refusal('the form was reset.'))
      }),
    )
  }

  /** `isStillWanted` is asked once the fill has stopped. */
  async undo(isStillWanted: () => boolean): Promise<void> {
    await Promise.allSettled([this.filled])
    if (!isStillWanted()) return this.fill.end()
    // A form that submits itself on each change must not save what it holds on the way back.
    const stopIntercepting = interceptSubmits(this.tool.form)
    await this.fill.undo().finally(stopIntercepting)
    await this.tool.commit()
    // The form is as the person had it, so their press counts after all.
    if (this.personsButton?.form) membersOf(this.tool.form).requestSubmit(this.personsButton)
  }

  private release() {
    for (const stop of this.stops.splice(0)) stop()
  }

  /** Throws unless the form holds what was sent, and is valid as far as that is the agent's task. */
  private checkForm() {
    const { form } = this.tool
    const { autoSubmit } = this.tool.options
    // What the page would send is no longer the agent's.
    if (autoSubmit && this.fill.edited.size) {
      throw new Refusal('the person changed the form meanwhile.')
    }
    this.fill.readBack()
    const issues = (validates(form) ? violationsIn(form) : []).filter(
      ([name]) => autoSubmit || Object.hasOwn(this.checked.sent, name),
    )
    if (issues.length) throw new FieldRefusal(issues)
  }

  private onSubmit(button: Submitter | null) {
    if (this.pending.stage === 'waiting') return this.dispatch(button)
    if (button?.contains(this.clicked ?? null) && button !== defaultButton(this.tool.form)) {
      this.personsButton = button
      return this.pending.fail(new Refusal('the person pressed another button meanwhile.'))
    }
    // Without `autoSubmit`, the page's own submit would pass an agent's values off as approved.
    if (this.pending.stage !== 'filling' || !this.tool.options.autoSubmit) return
    this.pagesButton = button
    if (!this.fill.isEntered) return
    try {
      // At once, since a page that has submitted may go on to clear or lock its fields.
      this.checkForm()
      this.press(button)
    } catch {
      // The page may yet catch up. The form is checked again once it has settled.
    }
  }

  private press(button: Submitter | null) {
    this.pending.advance('submitting')
    this.dispatch(button)
    this.pending.fail(new Refusal('the page kept the form from being submitted.'))
  }

  private dispatch(button: Submitter | null) {
    dispatchAgentSubmit(this.tool.form, button, (response) => {
      // As in Chromium, the last listener to respond has the word.
      if (this.pending.stage === 'submitted') this.response = response
    })
  }
}
