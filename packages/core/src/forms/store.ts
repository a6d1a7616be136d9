// A form tool is a tool whose schema comes from its fields, and whose calls end in a submit.
import { findHost } from '../host/host.js'
import { refuseOutright } from '../page/observers.js'
import { announce } from '../page/tools.js'
import { holdAnswers } from '../page/waits.js'
import { isEnabled } from '../tool/enabled.js'
import { startUntil } from '../tool/signal.js'
import { IDLE } from '../tool/state.js'
import { createStore } from '../tool/store.js'
import type { Commit, Follow } from '../types/call.js'
import type { Store } from '../types/store.js'
import { notify } from '../values/notify.js'
import { GONE, Refusal } from '../values/refusal.js'
import { createDeclaration, type Declaration } from './declaration.js'
import { openDesk, type Desk } from './desk.js'
import { isForm, membersOf } from './dom.js'
import { createScriptedCalls, type CallAsAgent } from './scripted/calls.js'
import { deriveSchema } from './scripted/schema.js'
import type { AnyFormOptions, FormOptions, FormState, FormStore, FormTool } from './types.js'
import { DECLINED } from './visit.js'
import { watchForm, type Watch } from './watch.js'

const IDLE_FORM: FormState = { ...IDLE, isAwaitingUser: false }

/** All that lasts for as long as the tool is started and has the same form. */
interface Mount {
  desk: Desk
  watch: Watch
  call: CallAsAgent
  declaration: Declaration
  /** Missing until the first look at the form, a microtask later. */
  derived?: object
}

/** A form tool that is inert until it has been started and given a form, for adapters. */
export function createFormStore<Result = unknown, const Input extends object = object>(
  options: FormOptions<Result, Input>,
  commit?: Commit,
  follow?: Follow,
): FormStore<Result, Input>
export function createFormStore(
  options: AnyFormOptions,
  commit?: Commit,
  follow?: Follow,
): Omit<FormStore, 'update'> & { update(options: AnyFormOptions): void } {
  const { store, tool, tracker, setState } = createStore(IDLE_FORM, options, commit, follow)
  const { admit, report } = tool
  let isStarted = false
  let attached: HTMLFormElement | undefined
  let mount: Mount | undefined
  let submits = 0
  /** The submits whose end the page has yet to show. */
  let busy = 0
  /** One error for all reports, since a new one would render each component that shows it. */
  let lastError: Error | undefined

  const errorOf = (message: string) =>
    lastError?.message === message ? lastError : (lastError = new Error(message))

  const form = Object.assign(tool, {
    isForm: true,
    settings() {
      const { name, description, annotations, inputSchema = mount?.derived } = tool.options
      const document = mount && membersOf(mount.desk.form).ownerDocument
      return { name, description, annotations, inputSchema, document }
    },
    admit(source) {
      // A form goes on working for people, whatever becomes of its tool.
      if (source !== 'person') admit(source)
    },
    callAsAgent: async (input, signal, deadline) =>
      mount?.call(input, signal, deadline) ??
      refuseOutright(tool.options.name, input, new Refusal(GONE)),
    // A call that fills the form or waits for the person is not executing. Only a submit is.
    onExecuting() {},
    endLifetime(reason) {
      const desk = mount?.desk
      // A dialog that a framework draws is closed by removing it, and fires no event.
      const isDeclined =
        reason === GONE &&
        desk?.visit?.stage === 'waiting' &&
        membersOf(desk.form).closest('dialog, [role=dialog], [role=alertdialog]')
      const sparesPerson = reason === GONE && isStarted && attached === desk?.form
      tool.pipeline?.endLifetime(isDeclined ? DECLINED : reason, sparesPerson)
    },
    isDeclarative: () => !!mount?.declaration.isUsable(),
    nameTaken: () =>
      errorOf(
        `The tool name "${tool.options.name}" is already taken by another tool. Rename one of them; this one registers once the name is free.`,
      ),
    report(status, error) {
      if (isStarted && attached && !isForm(attached)) {
        return report('error', errorOf(`Tool "${tool.options.name}" must be attached to a <form>.`))
      }
      if (mount?.declaration.sync(report)) return
      const isToCome = mount && tool.isIncomplete && isEnabled(tool.options) && !tool.heldBackBy()
      report(isToCome && findHost(tool.document) ? 'pending' : status, error)
    },
  } satisfies Partial<Omit<typeof tool, 'isForm'>> & { isForm: true })

  const owner = Object.assign(form, {
    tracker,
    countSubmit(change: 1 | -1) {
      submits += change
      if (change > 0) busy++
      else void followFieldsAgain()
      showCalls()
    },
    onVisit() {
      showCalls()
      // Not at once: a call may end in the middle of a sync.
      mount?.watch.refresh()
    },
  })

  function showCalls() {
    const isAwaitingUser = mount?.desk.visit?.stage === 'waiting'
    setState({ isExecuting: submits > 0, isAwaitingUser })
    announce(tool)
  }

  /** A busy page disables fields. The schema follows only once the page has let go of them. */
  async function followFieldsAgain() {
    const endWait = holdAnswers(`the fields of "${tool.options.name}"`)
    await Promise.resolve()
    await notify(commit, undefined)
    busy--
    mount?.watch.refresh()
    queueMicrotask(endWait)
  }

  function mountOn(element: HTMLFormElement): Mount {
    const desk = openDesk(element, owner)
    const made: Mount = {
      desk,
      call: createScriptedCalls(desk, owner),
      declaration: createDeclaration(desk, owner),
      watch: watchForm(element, (readLabels) => {
        tool.isIncomplete = tool.isDetached = !membersOf(element).isConnected
        if (!made.derived || (!busy && !desk.visit)) {
          made.derived = deriveSchema(element, readLabels)
          made.declaration.readFields()
        }
        tracker.refresh()
        tool.sync()
      }),
    }
    return made
  }

  /** Runs the tool while it is started and has a form. */
  function remount() {
    const element = isStarted && isForm(attached) ? attached : undefined
    if (!element || element !== mount?.desk.form) {
      store.stop()
      mount?.watch.stop()
      mount?.desk.close()
      mount?.declaration.stop()
      mount = element && mountOn(element)
      tool.isIncomplete = true
      tool.isDetached = false
    }
    if (element) store.start()
  }

  function stop() {
    isStarted = false
    remount()
  }

  const { getSnapshot, getServerSnapshot, subscribe } = store as unknown as Store<never, FormState>
  return {
    getSnapshot,
    getServerSnapshot,
    subscribe,
    attach(element) {
      attached = element ?? undefined
      // React clears an inline ref on each render, and sets it again at once. But a call that waits
      // in the browser can be answered only while its form is still on the page.
      if (element || (mount?.desk.visit && mount.desk.onAgentSubmit)) remount()
      else queueMicrotask(remount)
    },
    update(next) {
      store.update(next)
      if (mount?.declaration.isOutdated()) tool.sync()
    },
    start() {
      isStarted = true
      remount()
    },
    stop,
    [Symbol.dispose]: stop,
  }
}

/** Makes `form` a tool, and handles its submits, until `stop()` or until `signal` aborts. */
export function createFormTool<Result = unknown, const Input extends object = object>(
  form: HTMLFormElement,
  options: FormOptions<Result, Input> & { signal?: AbortSignal | undefined },
): FormTool<Result, Input> {
  if (!form) throw new TypeError(`createFormTool needs a <form> element, but got ${form}.`)
  const { attach, ...tool } = createFormStore<Result, Input>(options)
  attach(form)
  return startUntil(options.signal, tool)
}
