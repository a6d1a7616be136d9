import { agentOver, type Agent, type ListedTool } from './agent.js'

/** The part of a Playwright `Page` that is used, so that any copy of Playwright will do. */
export interface PageLike {
  context(): { newCDPSession(page: never): Promise<unknown> }
}

interface ProtocolTool extends ListedTool {
  frameId: string
  /** Set for a form. */
  backendNodeId?: number
}

interface ProtocolResponse {
  invocationId: string
  status: 'Completed' | 'Canceled' | 'Error'
  output?: unknown
  errorText?: string
  exception?: { description?: string }
}

interface ProtocolEvents {
  'WebMCP.toolsAdded': { tools: ProtocolTool[] }
  'WebMCP.toolsRemoved': { tools: Pick<ProtocolTool, 'name' | 'frameId'>[] }
  'WebMCP.toolResponded': ProtocolResponse
  'Page.frameNavigated': { frame: { id: string; parentId?: string } }
  'Page.frameDetached': { frameId: string }
  close: unknown
}

interface Session {
  send(method: string, params?: object): Promise<unknown>
  on<Name extends keyof ProtocolEvents>(
    name: Name,
    listener: (event: ProtocolEvents[Name]) => void,
  ): void
  detach(): Promise<void>
}

/** The protocol drops `Hint` from the names of annotations. */
function withHints({ annotations, ...tool }: ProtocolTool): ProtocolTool {
  if (!annotations) return tool
  const hints = Object.entries(annotations).map(([key, value]) => [
    ['readOnly', 'untrustedContent', 'consequential'].includes(key) ? `${key}Hint` : key,
    value,
  ])
  return { ...tool, annotations: Object.fromEntries(hints) }
}

/**
 * An agent for a Playwright page, through the DevTools protocol. It follows navigations. Start
 * Chromium with `--enable-features=WebMCP`. A cross-site frame needs an agent of its own.
 */
export async function createPageAgent(target: PageLike | { page(): PageLike }): Promise<Agent> {
  const page = 'page' in target ? target.page() : target
  const session = (await page.context().newCDPSession(target as never)) as Session
  const watchers = new Set<() => void>()
  /** Each running call hears of every response, since its own may come before its id does. */
  const calls = new Map<(response: ProtocolResponse | Error) => void, ProtocolTool>()
  let tools: ProtocolTool[] = []
  let isClosed = false

  const drop = (isGone: (tool: ProtocolTool) => boolean) => {
    tools = tools.filter((tool) => !isGone(tool))
  }
  const dropAll = (gone: ProtocolEvents['WebMCP.toolsRemoved']['tools']) =>
    drop((tool) => gone.some(({ name, frameId }) => name === tool.name && frameId === tool.frameId))

  session.on('WebMCP.toolsAdded', (event) => {
    dropAll(event.tools)
    tools.push(...event.tools.map(withHints))
    watchers.forEach((watcher) => watcher())
  })
  session.on('WebMCP.toolsRemoved', (event) => dropAll(event.tools))

  /** The protocol reports neither the tools nor the calls that a document takes with it. */
  function leave(isGone: (tool: ProtocolTool) => boolean) {
    drop(isGone)
    for (const [hear, tool] of calls) {
      // A form may be answered by the page that it submits to.
      if (isGone(tool) && !tool.backendNodeId)
        hear(new Error(`The page left during the call to "${tool.name}".`))
    }
  }
  session.on('Page.frameNavigated', ({ frame }) =>
    leave((tool) => !frame.parentId || tool.frameId === frame.id),
  )
  session.on('Page.frameDetached', ({ frameId }) => leave((tool) => tool.frameId === frameId))
  session.on('WebMCP.toolResponded', (response) => calls.forEach((_, hear) => hear(response)))
  session.on('close', () => {
    isClosed = true
    calls.forEach((_, hear) => hear(new Error('The page or the agent closed during the call.')))
  })
  await session.send('Page.enable')
  await session.send('WebMCP.enable')

  function call(tool: ProtocolTool, input: object, signal: AbortSignal | undefined) {
    const { name, frameId } = tool
    const invoked = session.send('WebMCP.invokeTool', {
      frameId,
      toolName: name,
      input,
    }) as Promise<{
      invocationId: string
    }>
    let hear: (response: ProtocolResponse | Error) => void
    let cancel: () => void

    return new Promise((resolve, reject) => {
      invoked.catch(reject)
      hear = (response) => {
        invoked.then(({ invocationId }) => {
          if (response instanceof Error) return reject(response)
          if (response.invocationId !== invocationId) return
          if (response.status === 'Completed') return resolve(response.output)
          const reason = response.errorText || response.exception?.description || response.status
          reject(
            signal?.aborted ? signal.reason : new Error(`The call to "${name}" failed: ${reason}`),
          )
        }, reject)
      }
      // The browser may refuse to cancel: the call has just ended, or is a form's in Chromium 150.
      const giveUp = () => reject(signal?.reason)
      cancel = () =>
        void invoked.then((id) => session.send('WebMCP.cancelInvocation', id)).then(giveUp, giveUp)
      calls.set(hear, tool)
      signal?.addEventListener('abort', cancel)
    }).finally(() => {
      calls.delete(hear)
      signal?.removeEventListener('abort', cancel)
    })
  }

  return agentOver<ProtocolTool>({
    async list() {
      // A round trip to the page, so that every earlier change has been reported.
      await session.send('Page.getFrameTree')
      return tools
    },
    call,
    watch(listener) {
      watchers.add(listener)
      return () => watchers.delete(listener)
    },
    close: () => isClosed || session.detach(),
  })
}
