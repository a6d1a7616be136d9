// The steps that every agent's call to a form has: it fills the form, reads it back, and finds its
// button or waits for the person. If it then does not run, it takes the fill back.
// submit/with-execute.ts and submit/as-it-is.ts put these steps in order.
import { watchRequests, type RequestWatch } from '../requests/watch.js'
import { describeRequests } from '../requests/wording.js'
import { Refusal } from '../values/refusal.js'
import type { NativeControl } from './controls/types.js'
import { Redaction } from './describe/redaction.js'
import { validates, violationsIn } from './describe/validity.js'
import { listen, membersOf } from './dom.js'
import { FieldRefusal, type FieldIssue } from './field-error.js'
import type { FormArguments } from './fill/check-arguments.js'
import { watchComputedFields } from './fill/computed-fields.js'
import { Fill } from './fill/fill.js'
import type { FilledTool } from './filled-tool.js'
import type { PendingCall } from './pending-call.js'
import { drawAttention } from './submit/attention.js'
import type { Submitter } from './submit/buttons.js'
import { holdSubmits, type HeldSubmit } from './submit/during-fill.js'
import { buttonsOf, isSubmitButton, isUnusable } from './submit/find-button.js'
import type { SubmitRouter } from './submit/router.js'
import { MovedOn, watchWaiting, type Waiting } from './submit/waiting.js'

/** What the call tells the queue of its form. Either may throw to end the call. */
export interface Turn {
  onFilled(): void
  beforeWaiting(): void
}

export class AgentCall {
  /** What one of the page's own listeners gave to `respondWith`. */
  response: Promise<unknown> | undefined
  /** The button of a submit that the page itself made during the fill, or `null` if it used none. */
  pagesButton: Submitter | null | undefined
  readonly #redaction: Redaction
  /** Those since the fill began. A page may save as it is filled, with no submit. */
  requests: RequestWatch | undefined
  #fill: Fill | undefined
  #filled: Promise<void> | undefined
  #checkComputedFields: (() => void) | undefined
  /** A submit button that does not save, which the person pressed during the fill. */
  #personsButton: Submitter | undefined
  #stops: (() => void)[] = []

  constructor(
    readonly tool: FilledTool,
    readonly router: SubmitRouter,
    readonly pending: PendingCall,
    readonly checked: FormArguments,
    private readonly turn: Turn,
  ) {
    this.#redaction = new Redaction(tool, checked.sent)
    pending.signal.addEventListener('abort', () => this.release())
  }

  /** Only from `fillForm` on. */
  get fill(): Fill {
    return this.#fill!
  }

  /** Those that could be meant to save the form. */
  readonly buttons = (): HTMLElement[] => buttonsOf(this.tool.form, this.tool.options)

  /** Whether the page may have saved the agent's values by itself. */
  mayHaveRun(): boolean {
    return this.pending.stage === 'submitting' || this.#writes().length > 0
  }

  /** `takesSubmit` says whether a submit that the page makes meanwhile goes ahead as the agent's. */
  async fillForm(takesSubmit?: (event: SubmitEvent) => boolean): Promise<void> {
    const { pending, router } = this
    pending.advance('filling')
    pending.signal.throwIfAborted()
    this.#checkComputedFields = watchComputedFields(this.tool.form)
    this.#fill = new Fill(this.tool, this.checked, pending.signal)
    this.requests = watchRequests()
    const lets = ({ submitter, isPersons, event }: HeldSubmit) => {
      if (isPersons && submitter !== this.buttons()[0]) {
        this.#personsButton = submitter!
        pending.fail(new Refusal('the person pressed another button meanwhile.'))
        return false
      }
      this.pagesButton = submitter
      return !!event && !!takesSubmit?.(event)
    }
    this.keep(holdSubmits(router, this.buttons, lets))
    await (this.#filled = this.fill.run())
    pending.signal.throwIfAborted()
    this.turn.onFilled()
  }

  /** Many a page shows or enables its button only once it has validated. */
  async waitForButton(find: () => Element | null | undefined): Promise<void> {
    const isReady = (button = find()) => button === null || (button && !isUnusable(button))
    while (!isReady() && (await this.fill.live.waitForPage()));
    this.pending.signal.throwIfAborted()
  }

  /** What would keep the browser from submitting the form at a press of `button`. */
  violations(button = this.buttons()[0]): FieldIssue[] {
    const { form } = this.tool
    const isSkipped = button && (!isSubmitButton(button) || button.hasAttribute('formnovalidate'))
    return validates(form) && !isSkipped ? violationsIn(form) : []
  }

  /** Throws unless the form holds what was sent, and is valid as far as that is the agent's task. */
  checkForm(isAutomatic: boolean): void {
    // What the page would send is no longer the agent's.
    if (isAutomatic && this.fill.edited.size) {
      throw new Refusal('the person changed the form meanwhile.')
    }
    this.fill.readBack()
    // A person who submits has shown the tab, and the page has caught up.
    if (isAutomatic) this.#checkComputedFields?.()
    const issues = this.violations().filter(
      ([name]) => isAutomatic || Object.hasOwn(this.checked.sent, name),
    )
    if (issues.length) throw new FieldRefusal(issues)
  }

  /** Gives the form to the person. The call fails if they close it, or if it moves on. */
  awaitPerson(): Waiting {
    const { pending, fill, tool } = this
    const { form, options } = tool
    this.turn.beforeWaiting()
    fill.noteOtherChanges()
    fill.end()
    this.release()
    pending.advance('waiting')
    // The app may have ended the call on hearing that it waits.
    pending.signal.throwIfAborted()

    const waiting = watchWaiting(tool, () => fill.lostNames(), pending.fail)
    const onInput = ({ target }: Event) => {
      const control = target as NativeControl
      if (control.form === form) fill.typedIn.add(fill.live.keyOf(control))
    }
    this.keep(
      waiting.stop,
      pending.pageCall.awaitPerson(),
      drawAttention(form, options.announcement),
      listen(membersOf(form).getRootNode(), 'input', onInput, true),
    )
    return waiting
  }

  /** Has the last look at what is submitted, and tells the agent what differs from what it sent. */
  noteSubmit(data?: FormData): void {
    const { fill, pending } = this
    this.#redaction.collect()
    // What the person submits is what they saw, with any changes of their own.
    if (pending.hasWaited) fill.noteChangesWhileWaiting(data ?? new FormData(this.tool.form))
    else {
      fill.readBack(data)
      fill.noteOtherChanges()
    }
    fill.end()
  }

  /** Tells the page's listeners that an agent waits for this submit, as the browser's own would. */
  markAsAgents(event: SubmitEvent): void {
    const respondWith = (response: Promise<unknown>) => {
      // As in Chromium, the last listener to respond has the word.
      this.response = Promise.resolve(response)
      // It is awaited later, or never if the call has ended.
      this.response.catch(() => {})
    }
    // On this event alone. The browser's own `respondWith` throws for a call that it does not lead.
    Object.defineProperties(event, {
      agentInvoked: { value: true, configurable: true },
      respondWith: { value: respondWith, configurable: true },
    })
  }

  /** Waits for the page's scripts, and for the requests that they have made. */
  async settle(): Promise<void> {
    await this.fill.live.settle()
    const limit = setTimeout(this.requests!.stop, 10_000)
    await this.requests!.settled(this.tool.commit)
    clearTimeout(limit)
  }

  /** Runs each of `stops` at the next `release`, which comes at the latest when the call ends. */
  keep(...stops: (() => void)[]): void {
    this.#stops.push(...stops)
  }

  release(): void {
    for (const stop of this.#stops.splice(0)) stop()
  }

  /** Call this once the call has its outcome. `hasMoved` is asked once the fill has stopped. */
  async end(isSuccess: boolean, hasMoved: () => boolean): Promise<void> {
    const { stage, hasWaited, pageCall, signal } = this.pending
    const changes = isSuccess && this.#fill?.describeChanges()
    if (changes) pageCall.addNote(changes)
    // What the page has had, or the person has submitted, is theirs.
    const isTaken =
      stage === 'submitting' || pageCall.hasStarted || (hasWaited && stage === 'submitted')
    const saved = isSuccess || pageCall.hasStarted ? [] : this.#writes()
    if (saved.length) {
      pageCall.addNote(`The page may have saved by itself. It sent ${describeRequests(saved)}.`)
    }
    this.requests?.stop()
    if (!this.#fill || isSuccess || isTaken) return this.#fill?.end()

    await Promise.allSettled([this.#filled])
    // The refusal may quote what the page has made of a private value, which the undo takes away.
    this.#redaction.collect()
    // The fields may show another record by now.
    if (signal.reason instanceof MovedOn || hasMoved()) return this.fill.end()
    await this.#undo()
  }

  /** A result of the app's own is its choice. Any other answer may quote the page or the server. */
  redact(answer: unknown, isSuccess: boolean): unknown {
    if (isSuccess && (this.tool.options.execute || this.response)) return answer
    this.#redaction.collect()
    return this.#redaction.apply(answer)
  }

  async #undo() {
    // A form that submits itself on each change must not save what it holds on the way back.
    const stuck = await this.fill.undo().finally(holdSubmits(this.router, this.buttons))
    if (stuck.length) {
      const note = `These fields could not be put back as they were: ${stuck.join(', ')}.`
      this.pending.pageCall.addNote(note)
    }
    await this.tool.commit()
    // The form is as the person had it, so their press counts after all.
    if (this.#personsButton?.form) membersOf(this.tool.form).requestSubmit(this.#personsButton)
  }

  #writes() {
    const requests = this.requests?.requests() ?? []
    return requests.filter(({ isWrite, background }) => isWrite && !background)
  }
}
