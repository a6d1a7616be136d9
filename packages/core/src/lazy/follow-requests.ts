import { onAgentCall, type CallHooks } from '../page/calls.js'
import { loadedChunks } from '../page/lazy-tools.js'
import { addMiddleware } from '../page/middleware.js'
import { ignoreRequests, type FollowRequestsOptions } from '../requests/ignored.js'
import { wrapFetchIfAgent } from '../requests/wrap-fetch.js'
import { createLoading } from './loading.js'

const load = async () => (await import('../requests/follow-call.js')).followCall
const loadFor = /* @__PURE__ */ createLoading(load)
const loaded = () => loadedChunks().get(load) as Awaited<ReturnType<typeof load>> | undefined

/** As the main entry's `followRequests`, but it loads only once something could call a tool. */
export function followRequests(options?: FollowRequestsOptions): () => void {
  const stopIgnoring = ignoreRequests(options)
  const loading = loadFor(wrapFetchIfAgent, ({ error }) => console.error(error))
  const stops = [
    stopIgnoring,
    loading.stop,
    // A tool may be called before the watch has loaded, and would then run with no watch.
    addMiddleware(({ source }, next) =>
      source === 'agent' && !loaded() ? loading.wake().then(() => next()) : next(),
    ),
    onAgentCall((call) => {
      let hooks: CallHooks | undefined
      return {
        onStart() {
          if (!loaded()) call.addNote('Its requests were not followed, and may have failed.')
          hooks ??= loaded()?.(call)
          hooks?.onStart?.()
        },
        beforeAnswer: (...args) => hooks?.beforeAnswer?.(...args),
        onAnswered: (isRead) => hooks?.onAnswered?.(isRead),
      }
    }),
  ]
  wrapFetchIfAgent()
  loading.start()
  return () => stops.forEach((stop) => stop())
}
