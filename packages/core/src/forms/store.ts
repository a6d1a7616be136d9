// One form tool's options, lifetime and snapshot.
import { notify } from '../call/errors.js'
import { holdAnswers } from '../call/holds.js'
import { GONE, OTHER_SUBJECT, Refusal } from '../call/outcome.js'
import { createPipeline, type Pipeline } from '../call/pipeline.js'
import { refuseOutright } from '../call/report.js'
import type { Callable } from '../call/steps.js'
import type { Commit, Follow } from '../call/types.js'
import { inDevelopment } from '../dev/mode.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import type { Owner } from '../registry/ownership.js'
import { tick } from '../tool/clock.js'
import { isBehindModal, isEnabledInScope, membership } from '../tool/enclosure.js'
import { startUntil } from '../tool/lifetime.js'
import { announce, startedTools, type Monitored } from '../tool/monitor.js'
import { createState, IDLE } from '../tool/state.js'
import { subjectOf } from '../tool/subject.js'
import { createDescription } from './description.js'
import { openDesk, type Desk, type DeskOwner } from './desk.js'
import { isForm, membersOf } from './dom.js'
import { mayRoundUnseen } from './native/rounding.js'
import { createPresence } from './presence.js'
import { createScriptedCalls, type CallAsAgent } from './scripted/calls.js'
import { deriveSchema } from './scripted/schema.js'
import type { AnyFormOptions, FormOptions, FormState, FormStore, FormTool } from './types.js'
import { DECLINED } from './visit.js'
import { watchForm, type Watch } from './watch.js'

/** All that lasts for as long as the tool is started and has the same form. */
interface Mount {
  desk: Desk
  watch: Watch
  call: CallAsAgent
  /** These are missing until the first look at the form, a microtask later. */
  isConnected?: boolean
  derived?: object
  mayRound?: boolean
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
  const [state, setState] = createState<FormState>({ ...IDLE, isAwaitingUser: false })
  const description = createDescription(sync)
  const moveInto = membership(sync)
  /** Made by the first call, which most forms never get. */
  let pipeline: Pipeline | undefined
  let isStarted = false
  let isSupported = false
  let attached: HTMLFormElement | undefined
  let mount: Mount | undefined
  let submits = 0
  /** The submits whose end the page has yet to show. */
  let busy = 0
  let wasLive = false

  const tool: Callable & Owner & DeskOwner & Monitored & { isForm: true } = {
    isForm: true,
    options,
    commit,
    follow,
    subject: subjectOf(options),
    getSnapshot: state.getSnapshot,
    sync,
    pipeline: () => (pipeline ??= createPipeline(tool)),
    admit(source) {
      // A form goes on working for people, whatever becomes of its tool.
      if (source === 'person') return
      if (!isLive()) throw new Refusal(GONE)
      if (description.fault) throw description.fault
      if (isBehindModal(tool.options)) {
        throw new Refusal('a dialog is open in front of it. List the tools again.')
      }
    },
    callAsAgent: async (input, signal, deadline) =>
      mount?.call(input, signal, deadline) ??
      refuseOutright(tool.options.name, input, new Refusal(GONE)),
    countSubmit(change) {
      submits += change
      if (change > 0) busy++
      else void thaw()
      showCalls()
    },
    onVisit() {
      showCalls()
      // Not at once: a call may end in the middle of a sync.
      mount?.watch.refresh()
    },
    report(status, error) {
      const isRegistered = status === 'registered'
      if (isRegistered) description.preload(tool.options)
      const shown = (isRegistered ? description.warning : error) ?? null
      setState({ status: shown ? 'error' : status, isSupported, isRegistered, error: shown })
      announce(tool)
    },
  }
  const presence = createPresence(tool)

  const isLive = () => !!mount && mount.isConnected !== false && isEnabledInScope(tool.options)

  function showCalls() {
    setState({ isExecuting: submits > 0, isAwaitingUser: mount?.desk.visit?.stage === 'waiting' })
    announce(tool)
  }

  /** A busy page disables fields. The schema follows only once the page has let go of them. */
  async function thaw() {
    const release = holdAnswers(`the fields of "${tool.options.name}"`)
    await Promise.resolve()
    await notify(commit, undefined)
    busy--
    mount?.watch.refresh()
    queueMicrotask(release)
  }

  function mountOn(form: HTMLFormElement): Mount {
    const desk = openDesk(form, tool)
    const made: Mount = {
      desk,
      call: createScriptedCalls(desk, tool, description),
      watch: watchForm(form, (readLabels) => {
        made.isConnected = membersOf(form).isConnected
        if (!made.derived || (!busy && !desk.visit)) {
          made.derived = deriveSchema(form, readLabels)
          made.mayRound = mayRoundUnseen(form)
        }
        sync()
      }),
    }
    return made
  }

  /** Refuses the agents' calls that have not reached `execute`. */
  function leave(sparesPerson: boolean) {
    const desk = mount?.desk
    // A dialog that a framework draws is closed by removing it, and fires no event.
    const isDeclined =
      desk?.visit?.stage === 'waiting' &&
      membersOf(desk.form).closest('dialog, [role=dialog], [role=alertdialog]')
    pipeline?.endLifetime(isDeclined ? DECLINED : GONE, sparesPerson)
  }

  function remount(form: HTMLFormElement | undefined) {
    if (form === mount?.desk.form) return
    const old = mount
    if (old) leave(false)
    wasLive = false
    mount = form && mountOn(form)
    old?.watch.stop()
    old?.desk.close()
  }

  /** Makes the listeners and the listing agree with the options, the lifetime and the page. */
  function sync() {
    const live = isStarted ? attached : undefined
    remount(isForm(live) ? live : undefined)
    const hasLeft = wasLive && !isLive()
    wasLive = isLive()
    if (hasLeft) leave(true)

    const { options, subject } = tool
    tool.subject = subjectOf(options, subject)
    if (tool.subject !== subject) pipeline?.endLifetime(isLive() ? OTHER_SUBJECT : GONE, !isLive())
    description.update(options, attached, mount?.derived)
    tool.definition = description.definition

    const host = mount && findHost(membersOf(mount.desk.form).ownerDocument)
    if (mount) isSupported = !!host
    if (live) startedTools.add(tool)
    else startedTools.delete(tool)
    moveInto(live && options.scope)
    if (mount && !host) awaitHost(sync)
    else stopPolling(sync)

    const isWanted = !!live && isEnabledInScope(options) && !isBehindModal(options)
    const definition = isWanted ? tool.definition : undefined
    const isOffered = !!definition && !!mount?.isConnected
    if (options.name !== subject.name) tool.offeredSince = undefined
    tool.offeredSince = isOffered ? (tool.offeredSince ?? tick()) : undefined

    presence.show({
      desk: mount?.desk,
      host,
      definition,
      isOffered,
      mayRound: !!mount?.mayRound,
      isHeldBack: isLive() && !isWanted,
      fault: isWanted ? description.fault : undefined,
      warning: description.warning,
    })
  }

  function stop() {
    isStarted = false
    pipeline?.emptyQueue()
    sync()
  }

  return {
    ...state,
    attach(form) {
      attached = form ?? undefined
      // React clears an inline ref on each render, and sets it again at once. But a call that waits
      // in the browser can be answered only while its form is still on the page.
      if (form || (mount?.desk.visit && mount.desk.onAgentSubmit)) sync()
      else queueMicrotask(sync)
    },
    update(next) {
      tool.options = next
      sync()
    },
    start() {
      inDevelopment()?.adviseOnTools()
      isStarted = true
      sync()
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
