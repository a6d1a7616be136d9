// The whole page in the form of a page block, for the refusal of a write that the page has moved under.
import { runMiddleware } from '../call/middleware.js'
import { pageMiddleware } from '../page/middleware.js'
import type { ToolSettings } from '../types/tool.js'
import { loadChanges } from './page-block.js'
import { takeSnapshot, type Snapshot } from './snapshot.js'
import type { Settings } from './types.js'

async function describeAll(settings: Settings) {
  const chunk = await loadChanges()
  const now = takeSnapshot()
  const nothing = { url: undefined, title: '', dialog: undefined, dialogText: undefined }
  const known: Snapshot[] = [{ ...now, ...nothing, contexts: new Map() }]
  const announced = { texts: () => [], clear() {} }
  return chunk?.describeChanges(
    { call: { state: 'answering' }, known, announced },
    new Set(),
    now,
    settings,
  )
}

/** It passes the page's middleware as a call of `reader` would, which may keep the page from this agent. */
export async function summarizePage(
  { name, title, description, annotations }: ToolSettings,
  settings: Settings,
  signal: AbortSignal,
): Promise<string> {
  const tool = { name, title, description, annotations }
  const call = { ...tool, args: {}, source: 'agent', signal, lifetime: signal, abort() {} } as const
  let summary: string | undefined
  const act = async () => (summary = await describeAll(settings))
  const given = await runMiddleware(pageMiddleware(), call, act, Promise.resolve()).catch(() => {})
  return summary && given === summary
    ? summary
    : JSON.stringify({ page: { note: `Call ${name}.` } })
}
