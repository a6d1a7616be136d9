// For the WebMCP transport of `@ai-sdk/mcp`. It parses every result as JSON, and knows a failure
// only by a rejection with the name `OperationError`. A browser's own model context gives neither.
import { errorText } from '../../values/errors.js'
import { GONE, Refusal } from '../../values/refusal.js'
import { createClient } from '../client.js'
import type { Declaration } from './declarations.js'
import { withoutMedia } from './outputs.js'
import { listStep, type PageToolsOptions, type Step } from './step.js'

type PageTool = Pick<Declaration, 'name' | 'description'> & { origin: string }

export interface PageModelContext {
  getTools(): Promise<PageTool[]>
  executeTool(tool: PageTool, input?: object, options?: { signal?: AbortSignal }): Promise<string>
}

/**
 * The page's tools, to pass in place of `document.modelContext`. It needs no WebMCP in the browser.
 * @example new Experimental_WebMCPTransport({ modelContext: pageModelContext() })
 */
export function pageModelContext(options: PageToolsOptions = {}): PageModelContext {
  const client = createClient()
  const steps = new WeakMap<PageTool, Step>()
  let callCount = 0

  return {
    async getTools() {
      const step = await listStep(client, options)
      const tools = step.declarations.map((each) => ({ ...each, origin: location.origin }))
      for (const tool of tools) steps.set(tool, step)
      return tools
    },
    async executeTool(tool, input = {}, { signal } = {}) {
      try {
        const step = steps.get(tool)
        if (!step) throw new Refusal(GONE)
        const call = { toolCallId: String(++callCount), toolName: tool.name, input }
        return JSON.stringify(withoutMedia(await step.run(call, signal)))
      } catch (error) {
        throw new DOMException(errorText(error), 'OperationError')
      }
    },
  }
}
