import type { Tool, ToolSet } from 'ai'
import { createClient } from '../client.js'
import { declare } from './declarations.js'
import { listStep, type PageToolsOptions } from './step.js'
import { checkAiVersion } from './version.js'

/**
 * The page's tools for a model loop that runs in the page. Spread it into the options of
 * `generateText`, `streamText` or `ToolLoopAgent`. The model sees a fresh list at each step.
 * @example await generateText({ model, prompt: 'Add milk.', ...pageTools() })
 */
export function pageTools(
  options: PageToolsOptions & {
    /** The app's other tools. They keep their names. */
    tools?: ToolSet | undefined
  } = {},
): { tools: ToolSet; prepareStep: () => Promise<{ activeTools: string[] }> } {
  checkAiVersion()
  const client = createClient()
  // A step cannot bring new tools, but the AI SDK reads this object afresh after `prepareStep`.
  const tools: ToolSet = Object.assign(Object.create(null), options.tools)

  async function prepareStep() {
    const step = await listStep(client, options, Object.keys(options.tools ?? {}))
    for (const name of Object.keys(tools)) delete tools[name]
    Object.assign(tools, options.tools)
    for (const declaration of step.declarations) {
      const toolName = declaration.name
      const execute: Tool['execute'] = (input, { toolCallId, abortSignal }) =>
        step.run({ toolCallId, toolName, input }, abortSignal)
      tools[toolName] = { ...declare(declaration), execute } as Tool
    }
    // With these the step keeps its own copy, which another run's step cannot change.
    return { activeTools: Object.keys(tools) }
  }

  return { tools, prepareStep }
}
