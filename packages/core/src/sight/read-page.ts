// The tool that reads the page.
import { createSettling } from '../call/settling.js'
import { arrivalAnswer } from '../page/arrival.js'
import { preloadTools } from '../page/tools.js'
import { IDLE } from '../tool/state.js'
import { InnerTool } from '../tool/store.js'
import type { ToolContext } from '../types/call.js'
import type { Store, ToolState } from '../types/store.js'
import { toJson } from '../values/json.js'
import { attempt } from './attempt.js'
import { fitPage } from './read-limit.js'
import { takeSnapshot } from './snapshot.js'
import { summarizePage } from './summary.js'
import type { Settings } from './types.js'

/** What `read` gives for each entry. Nothing if it gives nothing for any, so that JSON leaves it out. */
function recordOf<Value>(
  entries: Iterable<[string, Value]>,
  read: (value: Value) => unknown,
): Record<string, unknown> | undefined {
  const given = [...entries]
    .map(([name, value]) => [name, read(value)])
    .filter(([, value]) => value)
  return given.length ? Object.fromEntries(given) : undefined
}

function readPage(lastSeen?: Settings['lastSeen']): object {
  const { url, title, dialog, dialogText, contexts, tools } = takeSnapshot()
  for (const [name, { reading }] of contexts) lastSeen?.set(name, reading)
  return fitPage({
    url,
    title: title || undefined,
    dialog,
    dialogText,
    loadedBy: arrivalAnswer(),
    context: recordOf(contexts, ({ description, reading }) => ({ description, ...reading })),
    forms: recordOf(tools, ({ tool }) => tool.contents && attempt(() => toJson(tool.contents!()))),
    unavailable: recordOf(tools, ({ unavailable }) => unavailable),
  })
}

export function createReadPageTool(settings: Settings): Store<never, ToolState> {
  const { name } = settings

  async function execute(_: unknown, { signal }: ToolContext) {
    // The pipeline settles only after `execute`, by when a half-loaded page would have been read.
    const settling = createSettling(name, () => {})
    signal.addEventListener('abort', settling.cutShort)
    await preloadTools()
    const isSettled = await settling.wait()
    return JSON.stringify({ ...readPage(settings.lastSeen), isLoading: !isSettled || undefined })
  }

  const tool = new InnerTool(IDLE, {
    name,
    description: 'Reads the page: its address, dialog, data, forms, and why tools are unavailable.',
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    execute,
  })
  return Object.assign(tool, {
    readPage: () => readPage(),
    summarize: (signal: AbortSignal) => summarizePage(tool.options, settings, signal),
    // An agent needs it most when a dialog has taken the other tools away.
    heldBackBy: () => undefined,
  }).store
}
