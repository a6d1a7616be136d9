import { isCancel, type Submitter } from '../forms/submit/buttons.js'
import { isForm, membersOf } from '../forms/dom.js'
import {
  closeDialog,
  contextOf,
  listenForSubmits,
  readSubmit,
  resetIfSuccessful,
} from '../forms/submit/submits.js'
import type { AnyFormOptions, FormOptions, FormState, FormStore } from '../forms/types.js'
import { loadedChunks } from '../page/lazy-tools.js'
import { isEnabledInScope } from '../tool/enabled.js'
import { createState, IDLE } from '../tool/state.js'
import { subjectOf } from '../tool/subject.js'
import type { CreateStore } from '../types/store.js'
import { GONE, OTHER_SUBJECT, Refusal } from '../values/refusal.js'
import { createLoading } from './loading.js'
import { runSubmit } from './submit.js'

type Create<Context> = CreateStore<FormOptions, Context, FormStore>

/** As `lazyStore`, for forms. Until the real store has loaded, it serves a person's submits itself. */
export function lazyFormStore<Context>(load: () => Promise<Create<Context>>): Create<Context> {
  const loadFor = createLoading(load)

  return (options, context, onLoad) => {
    const loaded = loadedChunks().get(load) as Create<Context> | undefined
    if (loaded) return loaded(options, context)

    const [state, setState] = createState<FormState>({ ...IDLE, isAwaitingUser: false })
    let real: FormStore | undefined
    let isStarted = false
    let attached: HTMLFormElement | null | undefined
    /** The form whose submits this serves, or did until the hand-over. */
    let served: HTMLFormElement | undefined
    let stopListening: (() => void) | undefined
    let subject = subjectOf(options)
    let submits = 0
    let lifetime = new AbortController()
    let refusal = new AbortController()

    const live = {
      get options() {
        return options as AnyFormOptions
      },
    }

    /** A submit that began before the hand-over ends here. */
    function show() {
      const current = real?.getSnapshot()
      setState({ ...current, isExecuting: submits > 0 || !!current?.isExecuting })
    }

    const loading = loadFor(
      (create) => {
        if (real) return
        stopListening?.()
        real = create(options, context)
        real.subscribe(show)
        real.attach(attached)
        if (isStarted) real.start()
        show()
        onLoad?.()
      },
      setState,
      () => (isForm(served) ? membersOf(served).ownerDocument : undefined),
    )

    async function onSubmit(form: HTMLFormElement, submitter: Submitter | null) {
      if (isCancel(form, submitter)) return closeDialog(form, submitter)
      const submit = readSubmit(form, submitter, live.options)
      const signals = { lifetime: lifetime.signal, refusal: refusal.signal }
      const ending = runSubmit(live, submit.data, contextOf(submit, false), signals)
      submits++
      show()
      const outcome = await ending
      if (!real?.getSnapshot().isAwaitingUser) resetIfSuccessful(form, live.options, outcome)
      submits--
      show()
    }

    /** Without a `reason`, a submit that waits for its middleware still runs. */
    function endLifetime(reason?: string) {
      lifetime.abort(new Refusal(reason ?? GONE))
      lifetime = new AbortController()
      if (!reason) return
      refusal.abort(new Refusal(reason))
      refusal = new AbortController()
    }

    function sync() {
      const form = (isStarted && attached) || undefined
      if (form === served) return
      served = form
      endLifetime(GONE)
      stopListening?.()
      loading.stop()
      if (!form || real) return
      loading.start()
      // The real store says what is wrong with any other element.
      if (!isForm(form)) return
      stopListening = listenForSubmits(form, live, ({ submitter }) => {
        void onSubmit(form, (submitter ?? null) as Submitter | null)
      })
    }

    const take = (turn: 'start' | 'stop') => () => {
      isStarted = turn === 'start'
      real?.[turn]()
      sync()
    }

    return {
      ...state,
      attach(form) {
        attached = form
        real?.attach(form)
        // React clears an inline ref on each render, and sets it again at once.
        if (form) sync()
        else queueMicrotask(sync)
      },
      update(next) {
        const before = subject
        const wasEnabled = isEnabledInScope(options)
        options = next
        subject = subjectOf(next, before)
        real?.update(next)
        const isEnabled = isEnabledInScope(next)
        if (wasEnabled && !isEnabled) endLifetime()
        if (isEnabled && subject !== before) endLifetime(OTHER_SUBJECT)
      },
      start: take('start'),
      stop: take('stop'),
      [Symbol.dispose]: take('stop'),
    }
  }
}
