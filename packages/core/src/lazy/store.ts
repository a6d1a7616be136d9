import { loadedChunks } from '../page/lazy-tools.js'
import { refuseOutright } from '../page/observers.js'
import { createState, IDLE } from '../tool/state.js'
import type { CreateStore, Lifecycle } from '../types/store.js'
import type { Tool, ToolOptions } from '../types/tool.js'
import { notify } from '../values/notify.js'
import { createLoading } from './loading.js'

type Create = CreateStore<ToolOptions, unknown, Tool>

/**
 * The stand-in of every lazy entry, for adapters. It makes stores as the function does that `load`
 * gives. Until that has loaded, they do nothing but remember what they are asked.
 */
export function lazyStore<Options, Context, Made extends Lifecycle<Options>>(
  load: () => Promise<CreateStore<Options, Context, Made>>,
): CreateStore<Options, Context, Made>
export function lazyStore(load: () => Promise<Create>): Create {
  const loadFor = createLoading(load)

  return (options, context, onLoad) => {
    const loaded = loadedChunks().get(load) as Create | undefined
    if (loaded) return loaded(options, context)

    const [state, setState] = createState(IDLE)
    let real: Tool | undefined
    /** Each fails a call that waits for the real store. */
    const calls = new Set<() => void>()
    /**
     * The last start or stop, and all that has happened while a call waits. The real store goes
     * through the same, and so refuses the call if its tool has left or changed meanwhile.
     */
    let steps: (() => void)[] = []

    const loading = loadFor(
      (create) => {
        if (real) return
        real = create(options, context)
        // A list has no state.
        real.subscribe?.(setState)
        setState(IDLE)
        steps.splice(0).forEach((step) => step())
        real.update(options)
        onLoad?.()
      },
      (failed) => {
        setState(failed)
        calls.forEach((fail) => fail())
      },
      () => options?.document,
    )

    function rememberOptions() {
      // By the time of the load, the scope may act on another record.
      const { scope } = options
      const [actsOn, pinned] = [scope?.rules.actsOn(), scope?.rules.pinned()]
      const rules = scope && { ...scope.rules, actsOn: () => actsOn, pinned: () => pinned }
      const copy = { ...options, scope: rules && { ...scope, rules } }
      steps.push(() => real!.update(copy))
    }

    const take = (turn: 'start' | 'stop') => () => {
      if (real) return real[turn]()
      if (!calls.size) steps = []
      steps.push(() => real![turn]())
      loading[turn]()
    }

    const call: Tool['call'] = (args, callOptions) =>
      real?.call(args, callOptions) ??
      new Promise((resolve) => {
        const signal = callOptions?.signal

        function end() {
          signal?.removeEventListener('abort', fail)
          return calls.delete(fail)
        }

        function fail() {
          const isCancelled = signal?.aborted
          const reason = isCancelled ? 'the call was cancelled.' : 'it failed to load.'
          const error = new Error(`The tool did not run: ${reason}`)
          end()
          if (!isCancelled) void notify(options.onError, error)
          resolve(
            refuseOutright(options.name, args, error, {
              source: 'local',
              outcome: isCancelled ? 'cancelled' : 'refused',
            }),
          )
        }

        if (signal?.aborted) return fail()
        signal?.addEventListener('abort', fail)
        calls.add(fail)
        rememberOptions()
        steps.push(() => end() && resolve(real!.call(args, callOptions)))
        void loading.wake()
      })

    return {
      ...state,
      call,
      update(next) {
        options = next
        if (real) real.update(next)
        else if (calls.size) rememberOptions()
      },
      start: take('start'),
      stop: take('stop'),
      [Symbol.dispose]: take('stop'),
    }
  }
}
