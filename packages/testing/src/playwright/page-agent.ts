import { agentOver, LOOK_EVENT, type Agent } from '../agent.js'
import { answerOfNextPage, pageLeft } from './next-page.js'
import { followTools, type PageTool } from './page-tools.js'
import type { ProtocolResponse, Session } from './protocol.js'

/** The part of a Playwright `Page` that is used, so that any copy of Playwright will do. */
export interface PageLike {
  context(): { newCDPSession(page: never): Promise<unknown> }
}

/** A page answers as it is parsed, but that answer may reach the agent after the end of its load. */
const LATE_ANSWER_MS = 1000

interface RunningCall {
  tool: PageTool
  /** Whether the browser has given the call its id. A page that leaves first never does. */
  isTaken: boolean
  /** Its page has left, and the next one may yet answer. */
  isCrossing?: boolean
  /** Hears of every response, since the call's own may come before its id does. */
  hear(response: ProtocolResponse): void
  reject(reason: Error): void
}

/** Runs in the page, and reaches each frame of the same origin. */
const LOOK = `(function look(view) {
  try { view.document.dispatchEvent(new Event('${LOOK_EVENT}')) } catch {}
  for (let at = 0; at < view.length; at++) look(view[at])
})(window)`

/** Chromium parses an answer's JSON, but not if its highest character is of Latin-1, such as é. */
function readOutput(output: unknown): unknown {
  if (typeof output !== 'string' || !/[\x80-\xff]/.test(output)) return output
  try {
    return JSON.parse(output)
  } catch {
    return output
  }
}

/**
 * An agent for a Playwright page, through the DevTools protocol. It follows navigations. Start
 * Chromium with `--enable-features=WebMCP`. A cross-site frame needs an agent of its own.
 * @example
 * const agent = await createPageAgent(page)
 * await page.goto('http://localhost:5173')
 * await agent.waitForTool('add_todo')
 */
export async function createPageAgent(target: PageLike | { page(): PageLike }): Promise<Agent> {
  const page = 'page' in target ? target.page() : target
  const session = (await page.context().newCDPSession(target as never)) as Session
  const watchers = new Set<() => void>()
  const calls = new Set<RunningCall>()
  let isClosed = false

  function close(reason: Error) {
    isClosed = true
    for (const call of calls) call.reject(reason)
  }

  session.on('WebMCP.toolResponded', (response) => calls.forEach((call) => call.hear(response)))
  session.on('close', () => close(new Error('The page or the agent closed during the call.')))
  // The session of a crashed page stays open, and replies to nothing.
  const crashed = new Promise<never>((_, reject) => {
    session.on('Inspector.targetCrashed', () => reject(new Error('The page has crashed.')))
  })
  crashed.catch(close)

  const list = await followTools(session, {
    onAdded: () => watchers.forEach((watcher) => watcher()),
    onLeft(wasInIt, loadingFrame) {
      for (const call of calls) {
        if (!wasInIt(call.tool)) continue
        if (call.isTaken && call.tool.frameId === loadingFrame) call.isCrossing = true
        else call.reject(pageLeft(call.tool))
      }
    },
  })

  // The browser never ends a call whose page has left for another reason.
  session.on('Page.frameStoppedLoading', ({ frameId }) => {
    for (const call of calls) {
      if (!call.isCrossing || call.tool.frameId !== frameId) continue
      setTimeout(() => call.reject(pageLeft(call.tool)), LATE_ANSWER_MS)
    }
  })

  function call(tool: PageTool, input: object, signal: AbortSignal | undefined) {
    const { name, frameId, toolId } = tool
    // The protocol takes exactly one of the two, and deprecates the name.
    const identity = toolId ? { toolId } : { toolName: name }
    const invoked = session.send('WebMCP.invokeTool', { frameId, ...identity, input })
    let running: RunningCall
    let cancel: () => void

    return new Promise((resolve, reject) => {
      function hear(response: ProtocolResponse) {
        invoked.then(({ invocationId }) => {
          if (response.invocationId !== invocationId) return
          if (response.status === 'Completed') {
            const output = readOutput(response.output)
            return resolve(running.isCrossing ? answerOfNextPage(session, tool, output) : output)
          }
          const reason = response.errorText || response.exception?.description || response.status
          reject(
            signal?.aborted ? signal.reason : new Error(`The call to "${name}" failed: ${reason}`),
          )
        }, reject)
      }
      running = { tool, isTaken: false, hear, reject }
      invoked.then(() => (running.isTaken = true), reject)
      // The browser may refuse to cancel: the call has just ended, or is a form's in Chromium 150.
      const giveUp = () => reject(signal?.reason)
      cancel = () =>
        void invoked.then((id) => session.send('WebMCP.cancelInvocation', id)).then(giveUp, giveUp)
      calls.add(running)
      signal?.addEventListener('abort', cancel)
    }).finally(() => {
      calls.delete(running)
      signal?.removeEventListener('abort', cancel)
    })
  }

  return agentOver<PageTool>({
    list: () => Promise.race([crashed, list()]),
    call,
    // The page takes commands in their order, so the call need not wait for the reply.
    look: () => void session.send('Runtime.evaluate', { expression: LOOK }).catch(() => {}),
    watch(listener) {
      watchers.add(listener)
      return () => watchers.delete(listener)
    },
    close: () => isClosed || session.detach(),
  })
}
