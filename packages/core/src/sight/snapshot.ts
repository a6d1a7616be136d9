// The page as an agent may see it at one moment.
import { currentAddress, MASK } from '../dom/address.js'
import { isOnOffer, startedTools, type PageTool } from '../page/tools.js'
import { unavailableReason } from '../values/refusal.js'
import { readDialog, type SeenDialog } from './dialog.js'
import { readContexts, type SeenContext } from './read-contexts.js'

export interface SeenTool extends Pick<PageTool, 'definition' | 'subject'> {
  tool: PageTool
  unavailable: string | undefined
}

export interface Snapshot extends SeenDialog {
  url: string | undefined
  title: string
  contexts: Map<string, SeenContext>
  tools: Map<string, SeenTool>
}

export function takeSnapshot(): Snapshot {
  const contexts = readContexts()
  const tools = new Map<string, SeenTool>()
  for (const tool of startedTools()) {
    const { published: definition, subject, options } = tool
    const unavailable = unavailableReason(options.unavailable)
    if (isOnOffer(tool)) tools.set(subject.name, { tool, definition, subject, unavailable })
  }
  const address = currentAddress()
  const url = address === MASK ? undefined : address
  return { url, title: document.title, ...readDialog(), contexts, tools }
}
