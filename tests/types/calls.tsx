import {
  addMiddleware,
  createFormTool,
  createScope,
  createTool,
  createTools,
  defineTool,
  observeCalls,
  requireConfirmation,
  withTimeout,
  type AnyTool,
  type Middleware,
  type ToolDefinition,
  type ToolOptions,
} from '@webmcp/core'
import * as lazy from '@webmcp/core/lazy'
import { useWebMCP, useWebMCPTools } from '@webmcp/react'
import * as lazyReact from '@webmcp/react/lazy'
import { z } from 'zod'

const BASE = { name: 'tool', description: 'A tool.' }
const byId = z.object({ id: z.number() })
const byText = {
  type: 'object',
  properties: { text: { type: 'string' } },
  required: ['text'],
} as const
declare const form: HTMLFormElement

// One middleware serves every tool, form and scope, and takes nothing from their types.
const logged: Middleware = (call, next) => {
  // @ts-expect-error Its arguments are unknown, not any.
  void call.args.id
  return next()
}
addMiddleware(logged)
addMiddleware(requireConfirmation('Sure?'))
createScope({ middleware: [logged, withTimeout(1), requireConfirmation('Sure?')] })
createFormTool(form, {
  ...BASE,
  middleware: [logged, requireConfirmation((data) => `Send ${data.get('text')}?`)],
  execute: (_, { source, lifetime }) => source === 'person' && lifetime.aborted,
})
createTool({
  ...BASE,
  inputSchema: byId,
  middleware: [
    logged,
    false,
    requireConfirmation(({ id }) => id.toFixed()),
    ({ args }) => args.id.toFixed(),
  ],
  execute: ({ id }) => id.toFixed(),
})
useWebMCP({
  ...BASE,
  inputSchema: byText,
  // @ts-expect-error The message reads a field that the schema lacks.
  middleware: [requireConfirmation(({ id }) => `${id}`)],
  execute: ({ text }) => text.trim(),
})
const forIds: Middleware<{ id: number }> = (_, next) => next()
// @ts-expect-error This middleware needs other arguments.
createTool({ ...BASE, inputSchema: byText, middleware: [forIds], execute() {} })
// @ts-expect-error There is no such outcome.
observeCalls(({ outcome }) => outcome === 'declined')

// Each entry of a list keeps its own types, in place or through defineTool.
const defined = defineTool({
  ...BASE,
  inputSchema: byId,
  execute: ({ id }) => id,
  formatOutput: (id) => id.toFixed(),
})
createTools([
  { ...BASE, inputSchema: byId, execute: ({ id }) => id.toFixed() },
  { ...BASE, inputSchema: byText, execute: ({ text }) => text.trim() },
])
useWebMCPTools([
  defined,
  false,
  { ...BASE, inputSchema: byText, execute: ({ text }) => text.trim() },
  // @ts-expect-error This entry's id is a number.
  { ...BASE, inputSchema: byId, execute: ({ id }) => id.trim() },
])
useWebMCPTools([1, 2].map(() => defined))
createTools([]).update([
  defined,
  defineTool({ ...BASE, inputSchema: byText, execute: ({ text }) => text }),
])
createTool(defined)
useWebMCP(defined)

// Wrappers need no casts.
function useLoggedTool<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions = never,
>(options: ToolDefinition<Args, Result, Input, Output, Keys>) {
  return useWebMCP({ ...options, middleware: [logged, ...(options.middleware ?? [])] })
}
useLoggedTool({ ...BASE, inputSchema: byId, execute: ({ id }) => id.toFixed() })
// @ts-expect-error The wrapper keeps the schema's types.
useLoggedTool({ ...BASE, inputSchema: byId, execute: ({ id }) => id.trim() })

const withLog = <Given extends AnyTool>(tool: Given): Given => ({ ...tool, middleware: [logged] })
useWebMCPTools([withLog(defined)])
const useAny = (tool: AnyTool) => useWebMCP(tool)
useAny(defined)

// The lazy entries have the types of the main ones.
lazy.createTool({ ...BASE, inputSchema: byId, execute: ({ id }) => id.toFixed() })
// @ts-expect-error The id is a number.
lazyReact.useWebMCP({ ...BASE, inputSchema: byId, execute: ({ id }) => id.trim() })
