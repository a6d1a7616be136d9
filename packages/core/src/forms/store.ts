import { inDevelopment } from '../dev/mode.js'
import { createPipeline } from '../call/pipeline.js'
import { checkIdentity } from '../tool/definition.js'
import { findFormHost } from '../host/forms.js'
import { isEnabled, startUntil } from '../tool/lifetime.js'
import { announce, startedTools, type Monitored } from '../tool/monitor.js'
import { createState, IDLE } from '../tool/state.js'
import type { Commit, Follow } from '../call/types.js'
import type { ToolStatus } from '../tool/types.js'
import { declare, declareWithoutHost, type Declaration } from './declaration.js'
import { handleSubmit, hasPendingCall, type Submittable } from './submissions.js'
import type { FormOptions, FormState, FormStore, FormTool } from './types.js'
import { watchWaiting } from './waiting.js'

/** A form tool that is inert until it has been started and given a form, for adapters. */
export function createFormStore<Result = unknown>(
  options: FormOptions<Result>,
  commit?: Commit,
  follow?: Follow,
): FormStore<Result>
export function createFormStore(options: FormOptions, commit?: Commit): FormStore {
  const [state, setState] = createState<FormState>({ ...IDLE, isAwaitingUser: false })
  let isStarted = false
  let attached: HTMLFormElement | undefined
  let listening: { form: HTMLFormElement; stop(): void } | undefined
  let offered: { form: HTMLFormElement; key: string; declaration?: Declaration } | undefined
  let executing = 0
  /** Answers in flight, which a change to the attributes would cancel. */
  let freezes = 0

  const tool: Submittable & Monitored = {
    options,
    commit,
    pipeline: createPipeline({
      get options(): FormOptions {
        return tool.options
      },
      admit() {},
      getSnapshot: state.getSnapshot,
      sync,
    }),
    sync,
    getSnapshot: state.getSnapshot,
    countExecuting(change) {
      executing += change
      setState({ isExecuting: executing > 0, isAwaitingUser: isAwaitingUser() })
    },
    freeze(isNameless) {
      freezes++
      if (isNameless) offered?.declaration?.suspend()
      return () => {
        freezes--
        sync()
        offered?.declaration?.resume()
      }
    },
  }

  function isAwaitingUser() {
    return !freezes && !!listening && hasPendingCall(listening.form)
  }

  function report(status: ToolStatus, error?: Error) {
    setState({
      status,
      isSupported: listening
        ? !!findFormHost(listening.form.ownerDocument)
        : state.getSnapshot().isSupported,
      isRegistered: status === 'registered',
      isAwaitingUser: isAwaitingUser(),
      error: error ?? null,
    })
    announce(tool)
  }

  /** A disabled tool listens too, so that its form goes on working for people. */
  function listen(form: HTMLFormElement) {
    const events = new AbortController()
    const onSubmit = (event: SubmitEvent) =>
      event.target === form && handleSubmit(event, form, tool)
    form.addEventListener('submit', onSubmit)
    watchWaiting(form, () => setState({ isAwaitingUser: isAwaitingUser() }), events.signal)
    startedTools.add(tool)
    return {
      form,
      stop() {
        form.removeEventListener('submit', onSubmit)
        events.abort()
        startedTools.delete(tool)
      },
    }
  }

  function offer(form: HTMLFormElement): Declaration | undefined {
    const { name, description, autoSubmit } = tool.options
    const declared = { name, description, autoSubmit: !!autoSubmit }
    try {
      if (!form.matches?.('form')) throw new Error(`Tool "${name}" must be attached to a <form>.`)
      checkIdentity(declared)
    } catch (error) {
      return void report('error', error as Error)
    }

    tool.definition = declared
    const host = findFormHost(form.ownerDocument)
    return host ? declare(form, host, declared, report) : declareWithoutHost(form, declared)
  }

  /** Makes the listeners and the attributes agree with the options and the lifetime. */
  function sync() {
    const live = isStarted ? attached : undefined
    const hasMoved = live !== listening?.form
    if (hasMoved) {
      listening?.stop()
      listening = live && listen(live)
    }

    const { name, description, autoSubmit } = tool.options
    const key = JSON.stringify([name, description, !!autoSubmit])
    const form = isEnabled(tool.options) ? live : undefined
    if (freezes) return
    if (form === offered?.form && (!form || key === offered?.key)) {
      if (hasMoved && !form) report('idle')
      return
    }

    offered?.declaration?.withdraw()
    tool.definition = undefined
    offered = form && { form, key, declaration: offer(form) }
    if (!offered || offered.declaration) {
      report(form && findFormHost(form.ownerDocument) ? 'pending' : 'idle')
    }
  }

  function stop() {
    isStarted = false
    sync()
  }

  return {
    ...state,
    attach(form) {
      attached = form ?? undefined
      sync()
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
export function createFormTool<Result = unknown>(
  form: HTMLFormElement,
  options: FormOptions<Result> & { signal?: AbortSignal | undefined },
): FormTool<Result> {
  if (!form) throw new TypeError(`createFormTool needs a <form> element, but got ${form}.`)
  const { attach, ...tool } = createFormStore(options)
  attach(form)
  return startUntil(options.signal, tool)
}
