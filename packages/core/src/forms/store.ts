// A form tool is a tool whose schema comes from its fields, and whose calls end in a submit.
import { refuseOutright } from '../page/observers.js'
import { announce } from '../page/tools.js'
import { holdAnswers } from '../page/waits.js'
import { IDLE } from '../tool/state.js'
import { ToolStore } from '../tool/store.js'
import type { CallSource, Commit, Follow } from '../types/call.js'
import type { ToolStatus } from '../types/store.js'
import type { ToolSettings } from '../types/tool.js'
import { notify } from '../values/notify.js'
import { GONE, Refusal } from '../values/refusal.js'
import { createDeclaration, type Declaration } from './declaration.js'
import { openDesk, type Desk, type DeskOwner } from './desk.js'
import { isForm, membersOf } from './dom.js'
import { createScriptedCalls, type CallAsAgent } from './scripted/calls.js'
import { deriveSchema } from './scripted/schema.js'
import type { AnyFormOptions, FormState } from './types.js'
import { DECLINED } from './visit.js'
import { watchForm, type Watch } from './watch.js'

const IDLE_FORM: FormState = { ...IDLE, isAwaitingUser: false }

/** All that lasts for as long as the tool is started and has the same form. */
interface Mount {
  desk: Desk
  watch: Watch
  call: CallAsAgent
  declaration: Declaration
  /** These are missing until the first look at the form, a microtask later. */
  isConnected?: boolean
  derived?: object
}

export class FormToolStore extends ToolStore<AnyFormOptions, FormState> implements DeskOwner {
  override readonly isForm = true
  private attached: HTMLFormElement | undefined
  private mount: Mount | undefined
  private submits = 0
  /** The submits whose end the page has yet to show. */
  private busy = 0

  constructor(options: AnyFormOptions, commit: Commit | undefined, follow: Follow | undefined) {
    super(IDLE_FORM, options, commit, follow)
  }

  get isDeclarative(): boolean {
    return !!this.mount?.declaration.isUsable()
  }

  attach(form: HTMLFormElement | null | undefined): void {
    this.attached = form ?? undefined
    // React clears an inline ref on each render, and sets it again at once. But a call that waits
    // in the browser can be answered only while its form is still on the page.
    if (form || (this.mount?.desk.visit && this.mount.desk.onAgentSubmit)) this.sync()
    else queueMicrotask(() => this.sync())
  }

  override update(options: AnyFormOptions): void {
    super.update(options)
    if (this.mount?.declaration.isOutdated()) this.sync()
  }

  override sync(): void {
    const form = this.isStarted && isForm(this.attached) ? this.attached : undefined
    if (form !== this.mount?.desk.form) this.remount(form)
    this.tracker.refresh()
    super.sync()
  }

  override report(status: ToolStatus, error?: Error): void {
    const isBrowsers = this.mount?.declaration.sync((...told) => super.report(...told))
    if (!isBrowsers) super.report(status, error)
  }

  override settings(): ToolSettings {
    const { name, description, annotations, inputSchema } = this.options
    if (this.attached && !isForm(this.attached)) {
      throw new Error(`Tool "${name}" must be attached to a <form>.`)
    }
    return { name, description, annotations, inputSchema: inputSchema ?? this.mount?.derived }
  }

  override admit(source: CallSource): void {
    // A form goes on working for people, whatever becomes of its tool.
    if (source !== 'person') super.admit(source)
  }

  override async callAsAgent(input: unknown, signal?: AbortSignal, deadline?: AbortSignal) {
    if (this.mount) return this.mount.call(input, signal, deadline)
    return refuseOutright(this.options.name, input, new Refusal(GONE))
  }

  /** A call that fills the form or waits for the person is not executing. Only a submit is. */
  override onExecuting(): void {}

  countSubmit(change: 1 | -1): void {
    this.submits += change
    if (change > 0) this.busy++
    else void this.followFieldsAgain()
    this.showCalls()
  }

  onVisit(): void {
    this.showCalls()
    // Not at once: a call may end in the middle of a sync.
    this.mount?.watch.refresh()
  }

  protected override findDocument(): Document | undefined {
    if (isForm(this.attached)) return membersOf(this.attached).ownerDocument
    return this.attached && globalThis.document
  }

  protected override isActive(): boolean {
    return this.isStarted && !!this.attached
  }

  protected override isReady(): boolean {
    return !!this.mount?.isConnected
  }

  override isLive(): boolean {
    return !!this.mount && this.mount.isConnected !== false && super.isLive()
  }

  /** Refuses the agents' calls that have not reached `execute`. */
  protected override onLeave(sparesPerson = true): void {
    const desk = this.mount?.desk
    // A dialog that a framework draws is closed by removing it, and fires no event.
    const isDeclined =
      desk?.visit?.stage === 'waiting' &&
      membersOf(desk.form).closest('dialog, [role=dialog], [role=alertdialog]')
    this.pipeline?.endLifetime(isDeclined ? DECLINED : GONE, sparesPerson)
  }

  private showCalls() {
    const isAwaitingUser = this.mount?.desk.visit?.stage === 'waiting'
    this.setState({ isExecuting: this.submits > 0, isAwaitingUser })
    announce(this)
  }

  /** A busy page disables fields. The schema follows only once the page has let go of them. */
  private async followFieldsAgain() {
    const endWait = holdAnswers(`the fields of "${this.options.name}"`)
    await Promise.resolve()
    await notify(this.commit, undefined)
    this.busy--
    this.mount?.watch.refresh()
    queueMicrotask(endWait)
  }

  private remount(form: HTMLFormElement | undefined) {
    const old = this.mount
    if (old) this.onLeave(false)
    this.mount = form && this.mountOn(form)
    old?.watch.stop()
    old?.desk.close()
    old?.declaration.stop()
  }

  private mountOn(form: HTMLFormElement): Mount {
    const desk = openDesk(form, this)
    const mount: Mount = {
      desk,
      call: createScriptedCalls(desk, this),
      declaration: createDeclaration(desk, this),
      watch: watchForm(form, (readLabels) => {
        mount.isConnected = membersOf(form).isConnected
        if (!mount.derived || (!this.busy && !desk.visit)) {
          mount.derived = deriveSchema(form, readLabels)
          mount.declaration.readFields()
        }
        this.sync()
      }),
    }
    return mount
  }
}
