// Advice on names, descriptions and registrations.
import type { ToolState } from '../types/store.js'
import type { Definition } from '../types/tool.js'
import { checkCopies } from './copies.js'
import { checkPlacement, type PlacedTool } from './screen.js'
import { checkLength, warnOnce } from './warn.js'

interface Tool extends PlacedTool {
  definition?: Definition | undefined
  getSnapshot(): ToolState
}

/** Chrome's recommended lengths, in characters. */
const MAX_NAME = 30
const MAX_DESCRIPTION = 500
const MAX_PARAMETER_DESCRIPTION = 150
/** Lighthouse warns from about here. */
const MAX_TOOLS = 40
/** Longer than a route transition. */
const OVERLAP_MS = 1000
const CHURN_COUNT = 8
const CHURN_MS = 10_000

const NAME_CURE =
  'Another script holds this name. Rename one of the two; this tool registers once the name is free.'
const CURES: Record<string, string> = {
  NotAllowedError:
    'Allow "tools" in the Permissions-Policy header, and give a cross-origin frame allow="tools".',
  SecurityError:
    'List only https or localhost origins in exposedTo, allow "tools" in the Permissions-Policy header, and do not send Origin-Agent-Cluster: ?0.',
}

let hasCounted = false
const overlaps = new WeakMap<Tool, ReturnType<typeof setTimeout>>()
const histories = new WeakMap<Tool, { definition: Definition; times: number[] }>()

function checkParameters(toolName: string, schema: unknown, prefix = '') {
  const { properties, items } = (schema ?? {}) as { properties?: object; items?: unknown }
  if (items) checkParameters(toolName, items, prefix)
  for (const [key, property] of Object.entries(properties ?? {})) {
    const subject = `parameter "${prefix}${key}" of tool "${toolName}"`
    checkLength(`The name of ${subject}`, key, MAX_NAME)
    checkLength(`The description of ${subject}`, property?.description, MAX_PARAMETER_DESCRIPTION)
    checkParameters(toolName, property, `${prefix}${key}.`)
  }
}

function checkDefinition(tool: Tool, definition: Definition) {
  const history = histories.get(tool)
  if (history?.definition === definition) return

  const { name } = definition
  checkLength(`The name of tool "${name}"`, name, MAX_NAME)
  checkLength(`The description of tool "${name}"`, definition.description, MAX_DESCRIPTION)
  checkParameters(name, definition.inputSchema)

  const now = Date.now()
  const times = [...(history?.times ?? []), now].slice(-CHURN_COUNT)
  histories.set(tool, { definition, times })
  if (times.length === CHURN_COUNT && now - times[0]! < CHURN_MS) {
    warnOnce(
      `Tool "${name}" keeps re-registering, which interrupts agents. Keep changing values out of its description and schemas, and return them from a call instead.`,
    )
  }
}

function checkOverlap(tool: Tool) {
  if (tool.getSnapshot().status !== 'shadowed') {
    clearTimeout(overlaps.get(tool))
    overlaps.delete(tool)
  } else if (!overlaps.has(tool)) {
    const message = `Several owners offer a tool named "${tool.options.name}", and the newest has shadowed the others. If they are rows of a list, give each a distinct name, or offer one tool that takes an id.`
    overlaps.set(tool, setTimeout(warnOnce, OVERLAP_MS, message))
  }
}

function checkCount(started: ReadonlySet<Tool>) {
  if (hasCounted || started.size <= MAX_TOOLS) return
  const count = [...started].filter((tool) => tool.getSnapshot().isRegistered).length
  if (count <= MAX_TOOLS) return
  hasCounted = true
  warnOnce(
    `This page offers more than ${MAX_TOOLS} tools, too many for an agent to choose well. Merge similar tools, or disable those that do not apply.`,
  )
}

/** Browsers name the cause of a refusal but not the cure. The error keeps its identity and name. */
export function addCure(refusal: Error, isNameTaken: boolean): void {
  const cure = isNameTaken ? NAME_CURE : CURES[refusal.name]
  if (cure && !refusal.message.includes(cure)) {
    Reflect.defineProperty(refusal, 'message', { value: `${refusal.message} ${cure}` })
  }
}

/** Runs after each change to `tool`. */
export function adviseOnTool(tool: Tool, started: () => ReadonlySet<Tool>): void {
  const { isSupported, error } = tool.getSnapshot()
  if (error) warnOnce(`Tool "${tool.options.name}" does not work for agents: ${error.message}`)
  checkCopies()
  if (!isSupported) return
  if (tool.definition) checkDefinition(tool, tool.definition)
  checkOverlap(tool)
  checkCount(started())
  checkPlacement(tool, started())
}
