import { answerPageLoad } from '../loads/answer-page-load.js'
import type { PageLoadOptions } from '../loads/types.js'
import { wrapFetchIfAgent } from '../requests/wrap-fetch.js'
import { createLoading } from './loading.js'

const loadFor = /* @__PURE__ */ createLoading(() => import('../links/offer-links.js'))

/** As the main entry's `offerLinks`, but it loads only once something could call a tool. */
export function offerLinks(selector: string, options?: PageLoadOptions): () => void {
  answerPageLoad(options)
  wrapFetchIfAgent()
  let isStopped = false
  let stop: (() => void) | undefined
  const loading = loadFor(
    (rest) => void (isStopped || (stop ??= rest.offerLinks(selector, options))),
    ({ error }) => console.error(error),
  )
  loading.start()
  return () => {
    isStopped = true
    loading.stop()
    stop?.()
  }
}
