// A form tool is a tool whose schema comes from its fields, and whose calls end in a submit.
import { inDevelopment } from '../dev/mode.js'
import { findHost } from '../host/host.js'
import { refuseOutright } from '../page/observers.js'
import { announce } from '../page/tools.js'
import { holdAnswers } from '../page/waits.js'
import { isEnabled } from '../tool/enabled.js'
import { IDLE } from '../tool/state.js'
import { createStore } from '../tool/store.js'
import type { Commit, Follow } from '../types/call.js'
import type { Store } from '../types/store.js'
import { notify } from '../values/notify.js'
import { GONE, Refusal } from '../values/refusal.js'
import { loadedFiller, loadFiller } from './chunk.js'
import { isForm, membersOf } from './dom.js'
import { controlsOf, isConcealed, isHidden, isLocked } from './fields/fields.js'
import { publishedSchema, readFields, type FieldsSnapshot } from './fields/published-schema.js'
import { toFilledTool } from './filled-tool.js'
import { formHeldBackBy } from './held-back.js'
import { DECLINED } from './pending-call.js'
import { createScriptedCalls, type CallAsAgent } from './scripted-calls.js'
import { startForm } from './start.js'
import { routeSubmits, type SubmitRouter } from './submit-router.js'
import type { AnyFormOptions, EngineConnection, FormEngine } from './types.js'
import type { FormOptions, FormState, FormStore, FormTool } from './types.js'
import { watchForm, type Watch } from './watch.js'

const IDLE_FORM: FormState = { ...IDLE, isAwaitingUser: false }

/** All that lasts for as long as the tool is started and has the same form. */
interface Mount {
  router: SubmitRouter
  watch: Watch
  call: CallAsAgent
  /** The `engine` option that `connection` was made for. */
  engine: FormEngine | undefined
  connection: EngineConnection | undefined
  /** Missing until the first look at the form, a microtask later. */
  fields?: FieldsSnapshot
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

  const formOwner = Object.assign(tool, { tracker })
  const form = Object.assign(formOwner, {
    isForm: true,
    settings() {
      const { name, description, annotations } = tool.options
      const document = mount && membersOf(mount.router.form).ownerDocument
      return {
        name,
        description,
        annotations,
        document,
        // It throws for a bad schema, which must not keep the document from being read.
        get inputSchema() {
          return publishedSchema(tool.options, mount?.fields)
        },
      }
    },
    // If it fails, each call tries again.
    preload: () => loadFiller().catch(() => {}),
    readForm() {
      const { isAwaitingUser } = store.getSnapshot() as FormState
      const contents = mount && loadedFiller()?.readForm(toFilledTool(mount.router.form, formOwner))
      return contents && { ...contents, isAwaitingUser }
    },
    heldBackBy: () => formHeldBackBy(tool),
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
      const router = mount?.router
      // A dialog that a framework draws is closed by removing it, and fires no event.
      const isDeclined =
        reason === GONE &&
        router?.pending?.stage === 'waiting' &&
        membersOf(router.form).closest('dialog, [role=dialog], [role=alertdialog]')
      const sparesPerson = reason === GONE && isStarted && attached === router?.form
      tool.pipeline?.endLifetime(isDeclined ? DECLINED : reason, sparesPerson)
    },
    isDeclarative: () => !!mount?.connection?.isUsable(),
    nameTaken: () =>
      errorOf(
        `The tool name "${tool.options.name}" is already taken by another tool. Rename one of them; this one registers once the name is free.`,
      ),
    report(status, error) {
      if (isStarted && attached && !isForm(attached)) {
        return report('error', errorOf(`Tool "${tool.options.name}" must be attached to a <form>.`))
      }
      if (mount?.connection?.sync(report)) return
      const isToCome = mount && tool.isIncomplete && isEnabled(tool.options) && !tool.heldBackBy()
      report(isToCome && findHost(tool.document) ? 'pending' : status, error)
    },
  } satisfies Partial<Omit<typeof tool, 'isForm'>> & { isForm: true })

  const owner = Object.assign(form, {
    countSubmit(change: 1 | -1) {
      submits += change
      if (change > 0) busy++
      else void followFieldsAgain()
      showCalls()
    },
    onAgentCall() {
      showCalls()
      // Not at once: a call may end in the middle of a sync.
      mount?.watch.refresh()
    },
  })

  function showCalls() {
    const isAwaitingUser = mount?.router.pending?.stage === 'waiting'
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
    const router = routeSubmits(element, owner)
    let isStale = false
    const made: Mount = {
      router,
      call: createScriptedCalls(router, owner),
      engine: tool.options.engine,
      connection: tool.options.engine?.connect(router, owner),
      watch: watchForm(element, (readLabels, hasChanged) => {
        isStale ||= hasChanged
        tool.isIncomplete = tool.isDetached = !membersOf(element).isConnected
        if (!made.fields || (isStale && !busy && !router.pending)) {
          isStale = false
          made.fields = readFields(element, readLabels, tool.options)
          made.connection?.readFields()
        }
        if (findHost(tool.document)) {
          // Before a deploy or a lost connection can take it.
          if (!loadedFiller()) void tool.preload!()
          // With a name that was written by hand, the browser would list the form as well.
          if (!made.connection) membersOf(element).removeAttribute('toolname')
          if (!tool.options.inputSchema) {
            inDevelopment()?.adviseOnUnnamedFields(tool.options.name, () =>
              controlsOf(element).filter(
                (one) => !isLocked(one) && !isHidden(one) && !isConcealed(one),
              ),
            )
          }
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
    if (!element || element !== mount?.router.form || tool.options.engine !== mount.engine) {
      store.stop()
      mount?.watch.stop()
      mount?.router.stop()
      mount?.connection?.stop()
      mount = element && mountOn(element)
      tool.attached = element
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
      if (element || (mount?.router.pending && mount.router.intercept)) remount()
      else queueMicrotask(remount)
    },
    update(next) {
      store.update(next)
      if (mount && next.engine !== mount.engine) remount()
      else if (mount?.connection?.isOutdated()) tool.sync()
    },
    start() {
      isStarted = true
      remount()
    },
    stop,
    [Symbol.dispose]: stop,
  }
}

/**
 * Makes `form` a tool, and handles its submits, until `stop()` or until `signal` aborts.
 * @example
 * createFormTool(form, { name: 'send', description: 'Sends a message.', execute: sendMessage })
 */
export function createFormTool<Result = unknown, const Input extends object = object>(
  form: HTMLFormElement,
  options: FormOptions<Result, Input> & { signal?: AbortSignal | undefined },
): FormTool<Result, Input> {
  return startForm(createFormStore<Result, Input>(options), form, options)
}
