// What differs between the page that an agent knew and the page as it is. This is a chunk, which
// visitors without an agent never download.
import { compactSchema } from '../schema/compact.js'
import { matches } from '../tool/comparison.js'
import type { CallState } from '../types/call.js'
import type { Announcements } from './announcements.js'
import { fitBlock, type Changes } from './limit.js'
import type { SeenContext } from './read-contexts.js'
import type { SeenTool, Snapshot } from './snapshot.js'
import type { Settings } from './types.js'

/** A context this short is sent again when a dialog has closed over it. */
const MAX_REPEATED = 100

export interface WatchedCall {
  call: { readonly state: CallState }
  /** The page as the call arrived, and as each answer since has described it. */
  known: Snapshot[]
  announced: Pick<Announcements, 'texts' | 'clear'>
}

function isSameContext(a: SeenContext | undefined, b: SeenContext | undefined): boolean {
  return matches(a?.reading, b?.reading)
}

function isSameTool(a: SeenTool, b: SeenTool): boolean {
  return (
    a.unavailable === b.unavailable &&
    Object.is(a.subject.actsOn, b.subject.actsOn) &&
    matches(a.definition, b.definition)
  )
}

function definitionOf({ definition, unavailable }: SeenTool): object {
  const { inputSchema, outputSchema } = definition!
  return {
    ...definition,
    inputSchema: inputSchema && compactSchema(inputSchema),
    outputSchema: outputSchema && compactSchema(outputSchema),
    exposedTo: undefined,
    unavailable,
  }
}

function toolChanges(known: Snapshot[], now: Snapshot, hasDefinitions?: boolean) {
  const toolsAdded: unknown[] = []
  const toolsChanged: unknown[] = []
  for (const [name, tool] of now.tools) {
    const earlier = known.map(({ tools }) => tools.get(name))
    if (earlier.every((each) => each && isSameTool(each, tool))) continue
    const list = earlier.every(Boolean) ? toolsChanged : toolsAdded
    list.push(hasDefinitions ? definitionOf(tool) : name)
  }
  const names = new Set(known.flatMap(({ tools }) => [...tools.keys()]))
  const toolsRemoved = [...names].filter((name) => !now.tools.has(name))
  const lists = { toolsAdded, toolsChanged, toolsRemoved }
  return Object.values(lists).flat().length ? lists : undefined
}

function contextChanges(known: Snapshot[], now: Snapshot, { name: reader, lastSeen }: Settings) {
  function describe(name: string) {
    const context = now.contexts.get(name)
    if (!context) {
      // The agent may have read it in another way, as from a tool's own result.
      const left = known.findLast(({ contexts }) => contexts.has(name))!.contexts.get(name)!
      if (!lastSeen.has(name)) lastSeen.set(name, left.reading)
      return null
    }
    const { reading, isUntrusted } = context
    const wasCovered = known.some(({ dialog, contexts }) => dialog && !contexts.has(name))
    const isLong = isUntrusted || JSON.stringify(reading).length > MAX_REPEATED
    if (wasCovered && isLong && matches(lastSeen.get(name), reading)) return '(back, unchanged)'
    // An error's message may quote the untrusted value.
    if (isUntrusted) return `(changed: call ${reader})`
    if (reading.error) return `(unreadable: call ${reader})`
    lastSeen.set(name, reading)
    return reading.value
  }
  const names = new Set([...known, now].flatMap(({ contexts }) => [...contexts.keys()]))
  const changed = [...names].filter((name) =>
    known.some(({ contexts }) => !isSameContext(contexts.get(name), now.contexts.get(name))),
  )
  const entries = changed.map((name) => [name, describe(name)])
  return entries.length ? Object.fromEntries(entries) : undefined
}

/** The text of a call's page block, if anything differs. The `others` are the calls that are still open. */
export function describeChanges(
  { known, announced }: WatchedCall,
  others: Set<WatchedCall>,
  now: Snapshot,
  settings: Settings,
): string | undefined {
  const { name, definitions, limit = 4000 } = settings
  for (const other of others) {
    // If it went on to undo this call's change, its start alone would show no difference.
    other.known.push(now)
    // This call's "Saved" would read as the verdict on one that has yet to run.
    if (other.call.state === 'queued') other.announced.clear()
  }
  const ifChanged = (key: 'url' | 'title' | 'dialog' | 'dialogText') =>
    known.some((earlier) => earlier[key] !== now[key]) ? (now[key] ?? null) : undefined
  const texts = announced.texts()

  const changes: Changes = {
    url: ifChanged('url'),
    title: ifChanged('title'),
    dialog: ifChanged('dialog'),
    dialogText: ifChanged('dialogText') ?? undefined,
    context: contextChanges(known, now, settings),
    ...toolChanges(known, now, definitions),
    announced: texts.length ? texts : undefined,
  }
  const hasChanges = Object.values(changes).some((part) => part !== undefined)
  return hasChanges ? fitBlock(changes, limit, name) : undefined
}
