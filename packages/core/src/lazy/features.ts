// The page-wide features, each of which loads once something could call a tool.
import { inDevelopment } from '../dev/mode.js'
import { loadedChunks } from '../page/lazy-tools.js'
import { modalScopes, provideScreen, type Screen } from '../page/screen.js'
import { startedTools } from '../page/tools.js'
import type { DescribePageOptions } from '../sight/types.js'
import { createLoading } from './loading.js'

type Stop = () => void

/** Starts the function that `load` gives. `standIn` runs until then, and returns what stops it. */
function lazyFeature<Options>(
  load: () => Promise<(options?: Options) => Stop>,
  standIn?: () => Stop,
): (options?: Options) => Stop {
  const loadFor = createLoading(load)
  return (options) => {
    const loaded = loadedChunks().get(load) as ((options?: Options) => Stop) | undefined
    if (loaded) return loaded(options)

    let isOver = false
    let stop = standIn?.()
    const loading = loadFor(
      (start) => {
        if (!isOver) stop = start(options)
        isOver = true
      },
      ({ error }) => console.error(error),
    )
    loading.start()
    return () => {
      isOver = true
      loading.stop()
      stop?.()
      stop = undefined
    }
  }
}

/** Until the rule has loaded nobody knows what is in reach, so no tool is offered. */
const UNKNOWN_SCREEN: Screen = {
  judge: () => 'missing',
  admit() {},
  refresh() {},
  async settle() {},
  onQuestion() {},
}
/** The calls of `followScreen` that came before it had loaded, and have not been stopped. */
let earlyCalls = 0

function countEarlyCall(change: 1 | -1) {
  earlyCalls += change
  provideScreen(() => (earlyCalls ? UNKNOWN_SCREEN : undefined))
  inDevelopment((advice) => advice.noteFollowing(earlyCalls > 0))
  for (const placed of [...modalScopes(), ...startedTools()]) placed.sync()
}

function withholdTools(): Stop {
  countEarlyCall(1)
  return () => countEarlyCall(-1)
}

/** As the main entry's `followScreen`, but it loads only once something could call a tool. */
export const followScreen: () => Stop = /* @__PURE__ */ lazyFeature(
  async () => (await import('./screen-rest.js')).followScreen,
  withholdTools,
)

/** As the main entry's `describePage`, but it loads only once something could call a tool. */
export const describePage = /* @__PURE__ */ lazyFeature<DescribePageOptions>(
  async () => (await import('../sight/describe-page.js')).describePage,
)
