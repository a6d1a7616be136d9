// Clicks a link, and waits until the page has got wherever the click leads. No router says when it
// has finished, so this goes by what they all do: they change the address, and then the content.
import { createSettling } from '../call/settling.js'
import { onDeparture } from '../host/departure.js'
import { sleep } from '../host/timers.js'
import { watchRequests } from '../requests/watch.js'
import type { WatchedRequest } from '../requests/request.js'
import { defer } from '../values/deferred.js'

const LIMIT_MS = 10_000
/** A blocked navigation gives no sign, and neither does one that waits for a chunk or a timer. */
const PATIENCE_MS = 3000
/** A page may redirect once it shows, and React shows it up to 300 ms after its fallback. */
const QUIET_MS = 350

export interface Click {
  /**
   * `shown`: the page has rendered for its present address. `unchanged`: nothing shows that it has.
   * `loading`: it was still busy at the time limit. `leaving`: the browser loads another document.
   */
  ending: 'shown' | 'unchanged' | 'loading' | 'leaving'
  /** The address of that other document, if the browser tells it. */
  destination: string | undefined
  requests: WatchedRequest[]
}

/** The browser itself has scrolled to the part of the page that the hash names. */
const isAtFragment = (link: HTMLAnchorElement) =>
  location.href === link.href && !!document.querySelector(':target')

export async function clickLink(link: HTMLAnchorElement, signal: AbortSignal): Promise<Click> {
  const from = location.href
  const watch = watchRequests()
  const over = new AbortController()
  const ended = defer<Click['ending']>()
  let shown = defer()
  /** The address at which the content last changed. */
  let shownAt = link.href === from ? from : undefined

  const observer = new MutationObserver(() => {
    if (location.href === from && !shownAt) return
    shownAt = location.href
    shown.resolve()
  })

  const pause = (ms: number) => sleep(ms, over.signal)

  async function settle() {
    const settling = createSettling('open_link', () => watch.settled())
    over.signal.addEventListener('abort', settling.cutShort)
    await settling.wait()
  }

  /** Each round waits for one step, such as a request, a redirect or a render. */
  async function follow() {
    while (!over.signal.aborted) {
      await settle()
      const address = location.href
      const isShown = shownAt === address
      shown = defer()
      const count = watch.requests().filter(({ background }) => !background).length
      await (isShown ? pause(QUIET_MS) : Promise.race([shown.promise, pause(PATIENCE_MS)]))
      const isQuiet =
        location.href === address &&
        (shownAt === address) === isShown &&
        watch.requests().filter(({ background }) => !background).length <= count
      if (isQuiet) return ended.resolve(isShown ? 'shown' : 'unchanged')
    }
  }

  let destination
  const stopListening = onDeparture(({ navigation }) => {
    destination = navigation?.destination.url
    ended.resolve('leaving')
  })
  signal.addEventListener('abort', () => ended.resolve('loading'), over)
  void pause(LIMIT_MS).then(() => ended.resolve('loading'))
  observer.observe(document, { subtree: true, childList: true, characterData: true })
  link.click()
  if (isAtFragment(link)) shownAt = location.href
  void follow()

  const ending = await ended.promise
  const requests = watch.requests()
  over.abort()
  stopListening()
  observer.disconnect()
  watch.stop()
  return { ending, destination, requests }
}
