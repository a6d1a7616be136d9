// The page as an agent may see it at one moment.
import { currentAddress, MASK } from '../dom/address.js'
import { isOnOffer, startedTools, type PageTool } from '../page/tools.js'
import { isEnabled } from '../tool/enabled.js'
import { heldBackBy } from '../tool/held-back.js'
import { errorText } from '../values/errors.js'
import { toJson } from '../values/json.js'
import { unavailableReason } from '../values/refusal.js'
import { startedContexts } from './contexts.js'
import { readDialog, type SeenDialog } from './dialog.js'
import type { PageContextOptions } from './types.js'

/** Of one context's JSON. More would fill a model's whole window. */
const MAX_CHARACTERS = 100_000

export interface SeenContext {
  options: PageContextOptions
  /** A copy, which a change that the app makes in place does not reach. */
  value?: unknown
  error?: string
}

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

function readContext(options: PageContextOptions): SeenContext {
  try {
    const given = options.value
    const value = toJson(typeof given === 'function' ? given() : given)
    if (JSON.stringify(value).length <= MAX_CHARACTERS) return { options, value }
    return { options, error: `It has over ${MAX_CHARACTERS} characters.` }
  } catch (error) {
    return { options, error: errorText(error) }
  }
}

export function takeSnapshot(): Snapshot {
  const shown = startedContexts().filter(
    (options) => options.name && isEnabled(options) && !heldBackBy(options),
  )
  // The newest of each name, so that the value of one that it shadows is never read.
  const newest = new Map(shown.map((options) => [options.name, options]))
  const contexts = new Map([...newest].map(([name, options]) => [name, readContext(options)]))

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
