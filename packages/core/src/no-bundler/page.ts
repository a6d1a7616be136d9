// The entry behind dist/browser/page.js. Without a bundler, a visitor downloads every export of a
// file. So this one has only what a site needs whose tools are its forms and links. Such a page has
// no tool before these features have loaded, so they need none of the lazy entry's stand-ins.
import { takeNamesEarly } from '../forms/toolname.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { answerPageLoad } from '../loads/answer-page-load.js'
import type * as main from './features.js'

/** Starts a feature once there is a host. Returns the function that stops. */
function withHost(start: (features: typeof main) => () => void): () => void {
  let isStopped = false
  let stop: (() => void) | undefined

  async function check() {
    if (!findHost(document)) return
    stopPolling(check)
    const features = await import('./features.js')
    stop = start(features)
    // It starts even so, since only its own stop gives the browser its forms back.
    if (isStopped) stop()
  }

  awaitHost(check)
  void check()
  return () => {
    isStopped = true
    stopPolling(check)
    stop?.()
  }
}

export const offerForms: typeof main.offerForms = (options) => {
  answerPageLoad(options)
  const stopTakingNames = takeNamesEarly()
  return withHost((features) => {
    stopTakingNames()
    return features.offerForms(options)
  })
}

export const offerLinks: typeof main.offerLinks = (selector, options) => {
  answerPageLoad(options)
  return withHost((features) => features.offerLinks(selector, options))
}

export const describePage: typeof main.describePage = (options) => {
  answerPageLoad(options)
  return withHost((features) => features.describePage(options))
}

export const followScreen: typeof main.followScreen = () =>
  withHost((features) => features.followScreen())

export const followRequests: typeof main.followRequests = (options) =>
  withHost((features) => features.followRequests(options))
