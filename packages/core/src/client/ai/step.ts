// The tools that a model is shown for one step. Its calls go to exactly these.
import type { Client } from '../client.js'
import type { ListedTool } from '../listing.js'
import { MODEL_NAME, type Declaration } from './declarations.js'
import { toOutput } from './outputs.js'

export interface PageToolsOptions {
  /** Return `false` to keep a tool from the model. */
  filter?: ((tool: ListedTool) => boolean) | undefined
}

export interface StepTool {
  declaration: Declaration
  /** Resolves to the output, or rejects with what the model should read. */
  run(input: unknown, signal: AbortSignal | undefined): Promise<unknown>
}

function freeName(name: string, isTaken: (name: string) => boolean): string {
  const stem = name.replaceAll('.', '_')
  let candidate = stem.slice(0, 64)
  for (let count = 2; isTaken(candidate); count++) candidate = `${stem.slice(0, 58)}_${count}`
  return candidate
}

/** The page's tools, by names that providers accept and that are not `reserved`. */
export async function listStep(
  client: Client,
  { filter = () => true }: PageToolsOptions,
  reserved: string[] = [],
): Promise<Map<string, StepTool>> {
  const listed = (await client.listTools()).filter((tool) => filter(tool))
  const step = new Map<string, StepTool>()
  // A tool whose own name will do has the first claim to it.
  const needsNewName = (tool: ListedTool) => Number(!MODEL_NAME.test(tool.name))
  for (const tool of listed.sort((a, b) => needsNewName(a) - needsNewName(b))) {
    const { description, title, inputSchema } = tool
    const name = freeName(tool.name, (taken) => step.has(taken) || reserved.includes(taken))
    step.set(name, {
      declaration: { name, description, title, inputSchema },
      run: async (input, signal) => toOutput(await client.callTool(tool, input, { signal })),
    })
  }
  return step
}
