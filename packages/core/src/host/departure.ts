// The time from when a page starts to load another one until it has gone.

/** No event says that the reply was a download or a 204, after which the page stays. */
export const DEPARTURE_LIMIT_MS = 10_000

export interface Departure {
  /** Missing if the browser itself leads away, as by its address bar, or has no Navigation API. */
  navigation: NavigateEvent | undefined
  /** The page's own script or form led away, and not the person's click on a link, or Back. */
  isByPage: boolean
  /** The form that the browser is sending. */
  form: HTMLFormElement | undefined
  /** Aborts if the page is still there after the limit, is shown again, or starts another load. */
  signal: AbortSignal
}

const listeners = new Set<(departure: Departure) => void>()
let navigation: NavigateEvent | undefined
let current: Departure | undefined
let controller: AbortController | undefined

function onNavigate(event: NavigateEvent) {
  navigation = event
  // `beforeunload` follows in the same task, unless a router takes the navigation over.
  setTimeout(() => navigation === event && (navigation = undefined))
}

function isByPage(event: NavigateEvent): boolean {
  // Chromium calls each submit by a button `userInitiated`, even if a script has pressed it.
  return event.navigationType !== 'traverse' && (!event.userInitiated || !!sentForm(event))
}

function sentForm({ sourceElement }: NavigateEvent): HTMLFormElement | undefined {
  if (sourceElement instanceof HTMLFormElement) return sourceElement
  return (sourceElement as HTMLButtonElement | null)?.form ?? undefined
}

function onBeforeUnload() {
  const event = navigation?.destination.sameDocument ? undefined : navigation
  // A `mailto:` link fires this event too.
  if (event && !event.destination.url.startsWith('http')) return
  controller?.abort()
  const own = (controller = new AbortController())
  setTimeout(() => own.abort(), DEPARTURE_LIMIT_MS)
  current = {
    navigation: event,
    isByPage: !!event && isByPage(event),
    form: event && sentForm(event),
    signal: own.signal,
  }
  for (const listener of listeners) listener(current)
}

const onPageShow = ({ persisted }: PageTransitionEvent) => persisted && controller?.abort()

/** Call this once there is an agent. A second call adds nothing. */
export function watchDepartures(): void {
  const window = globalThis.document?.defaultView
  window?.navigation?.addEventListener('navigate', onNavigate)
  window?.addEventListener('beforeunload', onBeforeUnload)
  window?.addEventListener('pageshow', onPageShow)
}

/** `listener` runs while an answer can still reach the agent. Returns the function that stops. */
export function onDeparture(listener: (departure: Departure) => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** The load that is under way, if there is one. */
export function currentDeparture(): Departure | undefined {
  return current?.signal.aborted ? undefined : current
}

export function isDeparting(): boolean {
  return !!currentDeparture()
}
