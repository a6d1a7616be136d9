// The page-wide features, each of which loads once something could call a tool.
import { watchMaskedFields } from '../forms/describe/masked.js'
import { answerPageLoad } from '../loads/answer-page-load.js'
import { MARKED_FORMS, takeNamesEarly } from '../forms/toolname.js'
import type { OfferFormsOptions } from '../forms/types.js'
import type { PageLoadOptions } from '../loads/types.js'
import { loadedChunks } from '../page/lazy-tools.js'
import type { Screen } from '../page/screen.js'
import { wrapFetchIfAgent } from '../requests/wrap-fetch.js'
import { provideScreen } from '../screen/provide.js'
import type { DescribePageOptions } from '../sight/types.js'
import { createLoading } from './loading.js'

type Stop = () => void

/** Starts the function that `load` gives. `standIn` runs until then, and may return what stops it. */
function lazyFeature<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Stop>,
  standIn?: (...args: Args) => Stop | void,
): (...args: Args) => Stop {
  const loadFor = createLoading(load)
  return (...args) => {
    const loaded = loadedChunks().get(load) as ((...args: Args) => Stop) | undefined
    if (loaded) return loaded(...args)

    const stopStandIn = standIn?.(...args) as Stop | undefined
    let isOver = false
    let stop: Stop | undefined
    const loading = loadFor(
      (start) => {
        if (isOver) return
        isOver = true
        stop = start(...args)
        stopStandIn?.()
      },
      ({ error }) => console.error(error),
    )
    loading.start()
    return () => {
      isOver = true
      loading.stop()
      stopStandIn?.()
      stop?.()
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

/** As the main entry's `followScreen`, but it loads only once something could call a tool. */
export const followScreen: () => Stop = /* @__PURE__ */ lazyFeature(
  async () => (await import('../screen/follow-screen.js')).followScreen,
  () => provideScreen(() => UNKNOWN_SCREEN),
)

/** As the main entry's `describePage`, but it loads only once something could call a tool. */
export const describePage = /* @__PURE__ */ lazyFeature<[options?: DescribePageOptions]>(
  async () => (await import('../sight/describe-page.js')).describePage,
  answerPageLoad,
)

/** As the main entry's `offerForms`, but it loads only once something could call a tool. */
export const offerForms = /* @__PURE__ */ lazyFeature<[options?: OfferFormsOptions]>(
  async () => (await import('../forms/offer-forms.js')).offerForms,
  (options?) => {
    answerPageLoad(options)
    wrapFetchIfAgent()
    if (!globalThis.document) return
    const stops = [
      takeNamesEarly(),
      watchMaskedFields(document, `${MARKED_FORMS} :is(input, textarea)`),
    ]
    return () => stops.forEach((stop) => stop())
  },
)

/** As the main entry's `offerLinks`, but it loads only once something could call a tool. */
export const offerLinks = /* @__PURE__ */ lazyFeature<
  [selector: string, options?: PageLoadOptions]
>(
  async () => (await import('../links/offer-links.js')).offerLinks,
  (_, options?) => {
    answerPageLoad(options)
    wrapFetchIfAgent()
  },
)
