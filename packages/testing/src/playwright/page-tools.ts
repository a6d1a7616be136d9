// Keeps the list of a page's tools. The protocol reports changes, but leaves gaps.
import type { FrameTree, ProtocolTool, Session } from './protocol.js'

export interface PageTool extends ProtocolTool {
  isForm: boolean
}

export interface PageToolListeners {
  onAdded(): void
  /**
   * A document has left. The protocol reports neither the tools nor the calls that it took.
   * `loadingFrame` is the frame that now loads a new document, if any does.
   */
  onLeft(wasInIt: (tool: PageTool) => boolean, loadingFrame?: string): void
}

/** Runs in a frame, and gives its own tools. Chromium 150 lists a schema as JSON text. */
const READ_TOOLS = `document.modelContext.getTools().then((tools) => {
  const forms = [...document.querySelectorAll('form[toolname]')].map((form) =>
    Element.prototype.getAttribute.call(form, 'toolname'))
  const schema = (given) => (given && typeof given === 'string' ? JSON.parse(given) : given)
  return tools
    .filter((tool) => (tool.source ?? tool.window) === window)
    .map(({ name, description, inputSchema, outputSchema, annotations }) => ({
      name,
      description,
      inputSchema: schema(inputSchema),
      outputSchema: schema(outputSchema),
      annotations,
      isForm: forms.includes(name),
    }))
})`

const keyOf = ({ frameId, name }: Pick<ProtocolTool, 'frameId' | 'name'>) => `${frameId} ${name}`

/** The protocol drops `Hint` from the names of annotations. */
function fromProtocol({ annotations, ...rest }: ProtocolTool): PageTool {
  const tool = { ...rest, isForm: !!rest.backendNodeId }
  if (!annotations) return tool
  const hints = Object.entries(annotations).map(([key, value]) => [
    ['readOnly', 'untrustedContent', 'consequential'].includes(key) ? `${key}Hint` : key,
    value,
  ])
  return { ...tool, annotations: Object.fromEntries(hints) }
}

function framesBelow({ childFrames = [] }: FrameTree): string[] {
  return childFrames.flatMap((child) => [child.frame.id, ...framesBelow(child)])
}

/** Resolves to the value of `expression` in a frame, where the page's own scripts cannot see it. */
export async function evaluateIn(session: Session, frameId: string, expression: string) {
  const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: 'webmcp' })
  const { result } = await session.send('Runtime.evaluate', {
    expression,
    contextId: world.executionContextId,
    awaitPromise: true,
    returnByValue: true,
  })
  return result.value
}

async function readFrame(session: Session, frameId: string): Promise<PageTool[]> {
  // A frame may have no host, or be denied by policy.
  const tools = await evaluateIn(session, frameId, `(async () => ${READ_TOOLS})().catch(() => [])`)
  return (tools as PageTool[]).map((tool) => ({ ...tool, frameId }))
}

/** Starts to follow the tools. Resolves to the function that lists them. */
export async function followTools(session: Session, { onAdded, onLeft }: PageToolListeners) {
  const tools = new Map<string, PageTool>()
  /** What the protocol has reported since the frames were asked, and so knows better. */
  let reported: Array<(tool: PageTool) => boolean> | undefined
  let caughtUp: Promise<unknown> = Promise.resolve()

  function drop(isGone: (tool: PageTool) => boolean) {
    reported?.push(isGone)
    for (const [key, tool] of tools) if (isGone(tool)) tools.delete(key)
  }

  /** `WebMCP.enable` reports the existing tools of the top frame alone, so the others are asked. */
  async function catchUp() {
    await session.send('WebMCP.enable')
    const { frameTree } = await session.send('Page.getFrameTree')
    reported = []
    const reads = await Promise.allSettled(
      framesBelow(frameTree).map((frameId) => readFrame(session, frameId)),
    )
    // A read fails when its frame leaves meanwhile.
    for (const tool of reads.flatMap((read) => (read.status === 'fulfilled' ? read.value : []))) {
      const isKnown = tools.has(keyOf(tool)) || reported.some((isGone) => isGone(tool))
      if (!isKnown) tools.set(keyOf(tool), tool)
    }
    reported = undefined
    onAdded()
  }

  function leave(wasInIt: (tool: PageTool) => boolean, loadingFrame?: string) {
    drop(wasInIt)
    onLeft(wasInIt, loadingFrame)
  }

  session.on('WebMCP.toolsAdded', (event) => {
    for (const tool of event.tools) tools.set(keyOf(tool), fromProtocol(tool))
    onAdded()
  })
  session.on('WebMCP.toolsRemoved', (event) => {
    for (const gone of event.tools) {
      drop((tool) => keyOf(tool) === keyOf(gone) && (!tool.toolId || tool.toolId === gone.toolId))
    }
  })
  session.on('Page.frameDetached', ({ frameId }) => leave((tool) => tool.frameId === frameId))
  session.on('Page.frameNavigated', ({ frame, type }) => {
    const loadingFrame = type === 'BackForwardCacheRestore' ? undefined : frame.id
    leave((tool) => !frame.parentId || tool.frameId === frame.id, loadingFrame)
    // A restored page's tools were reported before this event. If the session closes meanwhile,
    // the next listing says so.
    if (type === 'BackForwardCacheRestore') caughtUp = caughtUp.then(catchUp).catch(() => {})
  })

  await session.send('Page.enable')
  caughtUp = caughtUp.then(catchUp)
  await caughtUp

  return async () => {
    // A round trip to the page, so that every earlier change has been reported.
    await session.send('Page.getFrameTree')
    await caughtUp
    return [...tools.values()]
  }
}
