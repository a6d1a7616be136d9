// The tools that a model is shown for one step. Its calls go to exactly these, one after another.
import { GONE, Refusal } from '../../values/refusal.js'
import { compactSchema } from '../../schema/compact.js'
import type { Client } from '../client.js'
import type { ListedTool } from '../listing.js'
import type { Declaration } from './declarations.js'
import { withoutEmptyChoices } from './enums.js'
import { aliasKeys } from './keys.js'
import { freeName, TOOL_NAME } from './names.js'
import { toOutput } from './outputs.js'
import { wrapRoot } from './root.js'

/** From OpenAI's API reference for `tools`. */
const MAX_TOOLS = 128

export interface PageToolsOptions {
  /** Return `false` to keep a tool from the model. */
  filter?: ((tool: ListedTool) => boolean) | undefined
  /** With more tools than this, a step fails before its request. 128 by default, as OpenAI has it. */
  maxTools?: number | undefined
}

export interface ModelCall {
  toolCallId: string
  toolName: string
  input: unknown
}

export interface Step {
  declarations: Declaration[]
  /** Resolves to the output, or rejects with an error whose message the model should read. */
  run(call: ModelCall, signal: AbortSignal | undefined): Promise<unknown>
}

/** `tool` in a form that providers take, and the way back from it. */
function adapt(client: Client, tool: ListedTool, name: string) {
  const { title, inputSchema, unavailable } = tool
  const keys = aliasKeys(withoutEmptyChoices(compactSchema(inputSchema ?? {})))
  const root = wrapRoot(keys.schema)
  const description = tool.description + (unavailable ? `\nUnavailable now: ${unavailable}` : '')
  return {
    declaration: { name, description, title, inputSchema: inputSchema && root.schema },
    async run(input: unknown, signal: AbortSignal | undefined) {
      const args = keys.restore(root.unwrap(input))
      return toOutput(await client.callTool(tool, args, { signal }), keys.reword)
    },
  }
}

/** The page's tools, by names that providers accept and that are not `reserved`. */
export async function listStep(
  client: Client,
  { filter = () => true, maxTools = MAX_TOOLS }: PageToolsOptions,
  reserved: string[] = [],
): Promise<Step> {
  const listed = (await client.listTools()).filter((tool) => filter(tool))
  const count = listed.length + reserved.length
  if (count > maxTools) {
    throw new RangeError(
      `The model would get ${count} tools, and the limit is ${maxTools}. Leave some out with \`filter\`, or raise \`maxTools\` if your provider takes more.`,
    )
  }

  const tools = new Map<string, ReturnType<typeof adapt>>()
  // A tool whose own name will do has the first claim to it.
  const needsNewName = (tool: ListedTool) => Number(!TOOL_NAME.test(tool.name))
  for (const tool of listed.sort((a, b) => needsNewName(a) - needsNewName(b))) {
    const stem = tool.name.replaceAll('.', '_')
    const name = freeName(stem, (taken) => tools.has(taken) || reserved.includes(taken))
    tools.set(name, adapt(client, tool, name))
  }

  const calls = new Map<string, { request: string; output: Promise<unknown> }>()
  let lastAnswer: Promise<unknown> = Promise.resolve()

  async function run({ toolCallId, toolName, input }: ModelCall, signal: AbortSignal | undefined) {
    const request = JSON.stringify([toolName, input])
    const earlier = calls.get(toolCallId)
    if (earlier?.request === request) return earlier.output
    // The earlier call's answer would be a success that this one never had.
    if (earlier) throw new Refusal('another call has the same id. Call it again.')
    const tool = tools.get(toolName)
    if (!tool) throw new Refusal(GONE)

    const output = lastAnswer.then(() => tool.run(input, signal))
    lastAnswer = output.catch(() => {})
    calls.set(toolCallId, { request, output })
    return output
  }

  return { declarations: [...tools.values()].map((tool) => tool.declaration), run }
}
