// What differs between the page that an agent knew and the page as it is.
import { compactSchema } from '../schema/compact.js'
import { sortedJson } from './sorted-json.js'
import { recordOf, type SeenContext, type SeenTool, type Snapshot } from './snapshot.js'
import type { DescribePageOptions } from './types.js'

export type Changes = Record<string, unknown>

const jsonOf = (context: SeenContext | undefined) =>
  context && sortedJson([context.value, context.error])

function isSameTool(a: SeenTool, b: SeenTool): boolean {
  return (
    a.unavailable === b.unavailable &&
    Object.is(a.subject.actsOn, b.subject.actsOn) &&
    (a.definition === b.definition || sortedJson(a.definition!) === sortedJson(b.definition!))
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

/** What differs from any of the `known` pages. A part in which nothing does is `undefined`. */
export function findChanges(
  known: Snapshot[],
  now: Snapshot,
  { name: reader, definitions }: DescribePageOptions,
): Changes {
  const ifChanged = (key: 'url' | 'title' | 'dialog') =>
    known.some((earlier) => earlier[key] !== now[key]) ? (now[key] ?? null) : undefined

  function contextChange(_: unknown, name: string) {
    const context = now.contexts.get(name)
    const json = jsonOf(context)
    if (known.every(({ contexts }) => jsonOf(contexts.get(name)) === json)) return
    if (!context) return null
    // An error's message may quote the untrusted value.
    if (context.options.untrusted) return `(changed: call ${reader})`
    return context.error ? `(unreadable: call ${reader})` : context.value
  }

  const everyContext = new Map([...known, now].flatMap(({ contexts }) => [...contexts]))
  return {
    url: ifChanged('url'),
    title: ifChanged('title'),
    dialog: ifChanged('dialog'),
    context: recordOf(everyContext, contextChange),
    ...toolChanges(known, now, definitions),
  }
}
