import { toStandardJsonSchema } from '@valibot/to-json-schema'
import { createFormTool, createTool, normalizeResult, type WebMCPToolResponse } from '@webmcp/core'
import { createPageAgent } from '@webmcp/testing'
import { type } from 'arktype'
import type { Page } from 'playwright'
import * as v from 'valibot'
import { z } from 'zod'
import { BASE, exactly } from './exactly'

// @ts-expect-error: the helper itself can fail.
exactly<number>()(JSON.parse('1'))

// An inline JSON Schema, without `as const`.
createTool({
  ...BASE,
  inputSchema: {
    type: 'object',
    properties: {
      quantity: { type: 'integer' },
      size: { type: 'string', enum: ['s', 'm'] },
      tags: { type: 'array', items: { type: 'string' } },
    },
    required: ['quantity', 'tags'],
  },
  execute(args, { signal }) {
    exactly<number>()(args.quantity)
    exactly<'s' | 'm' | undefined>()(args.size)
    exactly<string[]>()(args.tags)
    exactly<AbortSignal>()(signal)
    // @ts-expect-error: a number has no such method.
    args.quantity.toUpperCase()
    return args.quantity
  },
  formatOutput(result, args) {
    exactly<number>()(result)
    exactly<number>()(args.quantity)
  },
})

createTool({
  ...BASE,
  inputSchema: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] },
  // @ts-expect-error: the annotation contradicts the schema.
  execute: (args: { id: number }) => args.id,
})

// A Standard Schema gives its output: after defaults and transforms.
createTool({
  ...BASE,
  inputSchema: z.object({
    count: z.number().default(1),
    day: z.string().transform((text) => new Date(text)),
  }),
  execute: (args) => exactly<{ count: number; day: Date }>()(args),
})
createTool({
  ...BASE,
  inputSchema: toStandardJsonSchema(v.object({ id: v.string() })),
  execute: (args) => exactly<{ id: string }>()(args),
})
createTool({
  ...BASE,
  inputSchema: type({ id: 'number' }),
  execute: (args) => exactly<{ id: number }>()(args),
})

// An output schema types the result, or what formatOutput makes of it.
const outputSchema = z.object({ total: z.number() })
createTool({ ...BASE, outputSchema, execute: async () => ({ total: 1 }) })
createTool({ ...BASE, outputSchema, execute: () => new Error('No cart.') })
createTool({ ...BASE, outputSchema, execute: () => 1, formatOutput: (total) => ({ total }) })
// @ts-expect-error: total must be a number.
createTool({ ...BASE, outputSchema, execute: () => ({ total: '1' }) })
// @ts-expect-error: total must be a number.
createTool({ ...BASE, outputSchema, execute: () => '1', formatOutput: (total) => ({ total }) })
createTool({
  ...BASE,
  outputSchema: { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] },
  // @ts-expect-error: total is missing.
  execute: () => ({}),
})

// Explicit generics, and tools without a schema.
createTool<{ id: string }, number>({
  ...BASE,
  inputSchema: { type: 'object' },
  execute: (args) => (exactly<{ id: string }>()(args), 1),
})
// @ts-expect-error: the result must be a number.
createTool<{ id: string }, number>({ ...BASE, execute: ({ id }) => id })
createTool({ ...BASE, execute: (args) => exactly<Record<string, unknown>>()(args) })
createTool({ ...BASE, execute: (args: { id: string }) => args.id })

// A schema in a variable has lost its literals, and leaves the arguments open.
const widened = { type: 'object', properties: { id: { type: 'string' } } }
createTool({ ...BASE, inputSchema: widened, execute: (args) => exactly<unknown>()(args.id) })

// @ts-expect-error: a description is required.
createTool({ name: 'tool', execute() {} })
// @ts-expect-error: there is no such mode.
createTool({ ...BASE, concurrency: 'serial', execute() {} })

{
  using tool = createTool({ ...BASE, execute() {} })
  exactly<Error | null>()(tool.getSnapshot().error)
  exactly<WebMCPToolResponse>()(normalizeResult(1))
}

declare const form: HTMLFormElement
createFormTool(form, {
  ...BASE,
  execute: (data, { agentInvoked }) => (exactly<FormData>()(data), agentInvoked),
  formatOutput: (result) => exactly<boolean>()(result),
})
form.addEventListener('submit', (event) => {
  if (event.agentInvoked) event.respondWith(Promise.resolve('sent'))
})

declare const page: Page
void createPageAgent(page)

// @ts-expect-error: a misspelt option.
createTool({ ...BASE, inputschema: {}, execute() {} })
