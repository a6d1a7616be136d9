import { watchMaskedFields } from '../forms/describe/masked.js'
import { isForm, membersOf } from '../forms/dom.js'
import { replaceDefaultAction, type Action } from '../forms/submit/default-action.js'
import { createPersonsSubmits, resetIfSuccessful } from '../forms/submit/person.js'
import type { AnyFormOptions, FormOptions, FormState, FormStore } from '../forms/types.js'
import { loadedChunks } from '../page/lazy-tools.js'
import { isEnabledInScope } from '../tool/enabled.js'
import { createState, IDLE } from '../tool/state.js'
import { subjectOf } from '../tool/subject.js'
import type { CreateStore } from '../types/store.js'
import { GONE, OTHER_SUBJECT } from '../values/refusal.js'
import { createLoading } from './loading.js'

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
    let stopWatching: (() => void) | undefined
    let subject = subjectOf(options)
    let submits = 0

    const tool = {
      get options() {
        return options as AnyFormOptions
      },
      beginSubmit: () => beginSubmit(served!),
    }
    const people = createPersonsSubmits(tool)

    /** A submit that began before the hand-over ends here. */
    function show() {
      const current = real?.getSnapshot()
      setState({ ...current, isExecuting: submits > 0 || !!current?.isExecuting })
    }

    const loading = loadFor(
      (create) => {
        if (real) return
        stopServing()
        stopWatching?.()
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

    function beginSubmit(form: HTMLFormElement): Action {
      const run = people.begin()
      return async (submit) => {
        const running = run(submit)
        submits++
        show()
        const ending = await running
        if (!real?.getSnapshot().isAwaitingUser) resetIfSuccessful(form, tool.options, ending)
        submits--
        show()
      }
    }

    /** A form as it is needs nothing until there is an agent. */
    function serve() {
      // The real store says what is wrong with any other element.
      if (real || !isForm(served) || !options.execute) stopServing()
      else stopListening ??= replaceDefaultAction(served, tool)
    }

    function stopServing() {
      stopListening?.()
      stopListening = undefined
    }

    function sync() {
      const form = (isStarted && attached) || undefined
      if (form === served) return
      served = form
      people.endLifetime(GONE)
      stopServing()
      stopWatching?.()
      loading.stop()
      if (!form || real) return
      // The person may reveal a password before there is an agent.
      if (isForm(form)) stopWatching = watchMaskedFields(form)
      loading.start()
      serve()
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
        serve()
        const isEnabled = isEnabledInScope(next)
        if (wasEnabled && !isEnabled) people.endLifetime()
        if (isEnabled && subject !== before) people.endLifetime(OTHER_SUBJECT)
      },
      start: take('start'),
      stop: take('stop'),
      [Symbol.dispose]: take('stop'),
    }
  }
}
