// A form tool is a tool whose schema comes from its fields, and whose calls end in a submit.
import { inDevelopment } from '../dev/mode.js'
import { findHost } from '../host/host.js'
import { nextTask } from '../host/task.js'
import { refuseOutright } from '../page/observers.js'
import { announce } from '../page/tools.js'
import { addWrite } from '../page/writes.js'
import { holdAnswers } from '../page/waits.js'
import { isEnabled } from '../tool/enabled.js'
import { IDLE } from '../tool/state.js'
import { InnerTool } from '../tool/store.js'
import type { Commit, Follow } from '../types/call.js'
import type { HeldBack } from '../types/scope.js'
import type { ToolStatus } from '../types/store.js'
import type { ToolSettings } from '../types/tool.js'
import { notify } from '../values/notify.js'
import { GONE, Refusal } from '../values/refusal.js'
import { loadedFiller, loadFiller } from './load-agent-chunk.js'
import { isForm, membersOf } from './dom.js'
import { isConcealed, isHidden, isLocked, type Control } from './describe/fields.js'
import { keylessControls } from './describe/keys.js'
import { publishedSchema, readFields, type FieldsSnapshot } from './describe/published-schema.js'
import { secretNames } from './describe/secrets.js'
import { toFilledTool } from './filled-tool.js'
import { formHeldBackBy } from './held-back.js'
import { DECLINED } from './pending-call.js'
import { createAgentCalls, type CallAsAgent } from './agent-calls.js'
import { markValues, watchForReuse } from './reuse.js'
import type { Submit } from './submit/default-action.js'
import { createPersonsSubmits, type Ending } from './submit/person.js'
import { routeSubmits, type SubmitRouter } from './submit/router.js'
import type { AnyFormOptions, FormState } from './types.js'
import { watchForm, type Watch } from './describe/watch.js'

/** All that lasts for as long as the tool is started and has the same form. */
interface Mount {
  router: SubmitRouter
  watch: Watch
  call: CallAsAgent
  /** Missing until the first look at the form, a microtask later. */
  fields?: FieldsSnapshot
}

export class InnerForm extends InnerTool<AnyFormOptions, FormState> {
  readonly secrets = new Set<string>()
  /** The form, while the tool runs on it. */
  attached: HTMLFormElement | undefined
  /** What the app has attached, which may be no form at all. */
  #element: HTMLFormElement | undefined
  #isStarted = false
  #mount: Mount | undefined
  readonly #people = createPersonsSubmits(this)
  /** What the form acted on when an agent's call last moved on. */
  #callsSubject: object | undefined
  #submits = 0
  /** The submits whose end the page has yet to show. */
  #busy = 0
  #lastError: Error | undefined
  #hasPreloaded = false

  constructor(options: AnyFormOptions, commit: Commit | undefined, follow: Follow | undefined) {
    super({ ...IDLE, isAwaitingUser: false }, options, commit, follow)
  }

  get ownElement(): Element | undefined {
    return this.attached
  }

  get isStartedByPerson(): boolean {
    return !this.options.autoSubmit
  }

  attach(element: HTMLFormElement | null | undefined): void {
    this.#element = element ?? undefined
    // React clears an inline ref on each render, and sets it again at once.
    if (element) this.#remount()
    else queueMicrotask(() => this.#remount())
  }

  override start(): void {
    this.#isStarted = true
    this.#remount()
  }

  override stop(): void {
    this.#isStarted = false
    this.#remount()
  }

  override settings(): ToolSettings {
    const { options, attached } = this
    const { name, description, annotations } = options
    const fields = this.#mount?.fields
    return {
      name,
      description,
      annotations,
      document: attached && membersOf(attached).ownerDocument,
      // It throws for a bad schema, which must not keep the document from being read.
      get inputSchema() {
        return publishedSchema(options, fields)
      },
    }
  }

  override heldBackBy(): HeldBack | undefined {
    return formHeldBackBy(this)
  }

  override report(status: ToolStatus, error?: Error): void {
    const { options } = this
    if (this.#isStarted && this.#element && !isForm(this.#element)) {
      const misplaced = this.#errorOf(`Tool "${options.name}" must be attached to a <form>.`)
      return super.report('error', misplaced)
    }
    const isToCome = this.#mount && this.isIncomplete && isEnabled(options) && !this.heldBackBy()
    super.report(isToCome && findHost(this.document) ? 'pending' : status, error)
  }

  override async callAsAgent(...call: Parameters<CallAsAgent>): Promise<unknown> {
    return (
      this.#mount?.call(...call) ?? refuseOutright(this.options.name, call[0], new Refusal(GONE))
    )
  }

  /** A call that fills the form or waits for the person is not executing. Only a submit is. */
  override onExecuting(): void {}

  override endLifetime(reason: string): void {
    const router = this.#mount?.router
    // A dialog that a framework draws is closed by removing it, and fires no event.
    const isDeclined =
      reason === GONE &&
      router?.pending?.stage === 'waiting' &&
      membersOf(router.form).closest('dialog, [role=dialog], [role=alertdialog]')
    // A form goes on working for people, whatever becomes of its tool.
    const sparesPerson = reason === GONE && this.#isStarted && this.#element === router?.form
    this.#people.endLifetime(sparesPerson ? undefined : reason)

    const end = () => this.pipeline?.endLifetime(isDeclined ? DECLINED : reason)
    // A listener may close the form at its submit. `execute` comes after it, and must still run.
    const isClosedBySubmit =
      router?.pending?.stage === 'submitting' && this.#callsSubject === this.subject
    if (isClosedBySubmit) void nextTask().then(end)
    else end()
  }

  beginPersonsSubmit(): (submit: Submit) => Promise<Ending> {
    const run = this.#people.begin()
    return (submit) => {
      const ending = run(submit)
      // An agent's write starts on a page that shows what this one has done.
      const removeWrite = addWrite(this, ending, 'person')
      void ending.then(() => notify(this.commit, undefined)).then(removeWrite)
      return ending
    }
  }

  /** With a name that was written by hand, the browser would list the form as well. */
  takeNameFromBrowser(): void {
    membersOf(this.attached!).removeAttribute('toolname')
  }

  clashError(): Error {
    return this.#errorOf(
      `The tool name "${this.options.name}" is already taken by another tool. Rename one of them; this one registers once the name is free.`,
    )
  }

  /** If it fails, each call tries again. */
  preload(): Promise<unknown> {
    return loadFiller().catch(() => {})
  }

  contents(): object | undefined {
    const contents = this.attached && loadedFiller()?.readForm(toFilledTool(this.attached, this))
    return contents && { ...contents, isAwaitingUser: this.getSnapshot().isAwaitingUser }
  }

  markValues(): () => boolean {
    return markValues(this.attached!)
  }

  countSubmit(change: 1 | -1): void {
    this.#submits += change
    if (change > 0) this.#busy++
    else void this.#followFieldsAgain()
    this.#showCalls()
  }

  onAgentCall(): void {
    this.#callsSubject = this.subject
    this.#showCalls()
    // Not at once: a call may end in the middle of a sync.
    this.#mount?.watch.refresh()
  }

  /** One error for all reports, since a new one would render each component that shows it. */
  #errorOf(message: string) {
    if (this.#lastError?.message !== message) this.#lastError = new Error(message)
    return this.#lastError
  }

  #showCalls() {
    const isAwaitingUser = this.#mount?.router.pending?.stage === 'waiting'
    this.setState({ isExecuting: this.#submits > 0, isAwaitingUser })
    announce(this)
  }

  /** A busy page disables fields. The schema follows only once the page has let go of them. */
  async #followFieldsAgain() {
    const endWait = holdAnswers(`the fields of "${this.options.name}"`)
    await Promise.resolve()
    await notify(this.commit, undefined)
    this.#busy--
    this.#mount?.watch.refresh()
    queueMicrotask(endWait)
  }

  /** Runs the tool while it is started and has a form. */
  #remount() {
    const form = this.#isStarted && isForm(this.#element) ? this.#element : undefined
    if (!form || form !== this.attached) {
      super.stop()
      this.#mount?.watch.stop()
      this.#mount?.router.stop()
      this.#mount = form && this.#mountOn(form)
      this.attached = form
      this.isIncomplete = true
      this.isDetached = false
    }
    if (form) super.start()
  }

  #mountOn(form: HTMLFormElement): Mount {
    const router = routeSubmits(form, this)
    let isStale = false
    const mount: Mount = {
      router,
      call: createAgentCalls(router, this),
      watch: watchForm(form, (readLabels, hasChanged) => {
        isStale ||= hasChanged
        if (hasChanged) for (const name of secretNames(form, this.options)) this.secrets.add(name)
        this.isIncomplete = this.isDetached = !membersOf(form).isConnected
        if (!mount.fields || (isStale && !this.#busy && !router.pending)) {
          isStale = false
          mount.fields = readFields(form, readLabels, this.options)
          this.tracker.refresh()
        }
        if (findHost(this.document)) this.#prepareForAgents(mount)
        this.sync()
      }),
    }
    return mount
  }

  #prepareForAgents({ router: { form } }: Mount) {
    // Before a deploy or a lost connection can take it.
    if (!this.#hasPreloaded) void this.preload()
    this.#hasPreloaded = true
    this.takeNameFromBrowser()
    watchForReuse()
    inDevelopment((advice) => {
      const isUsable = (one: Control) => !isLocked(one) && !isHidden(one) && !isConcealed(one)
      const { name, inputSchema } = this.options
      if (inputSchema) return
      advice.adviseOnUnnamedFields(name, keylessControls(form, this.options).filter(isUsable))
    })
  }
}
