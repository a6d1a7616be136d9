import { createTool } from '@webmcp/core'
import '@webmcp/core/validator'
import { z } from 'zod'

const BASE = { name: 'tool', description: 'A tool.' }
const outputSchema = z.object({ total: z.number() })
const content = [{ type: 'text', text: 'One.' }]

createTool({ ...BASE, inputSchema: null, outputSchema: null, execute: (args) => args.anything })
createTool({ ...BASE, outputSchema, execute: () => fetch('/total') })
createTool({ ...BASE, outputSchema, execute: () => ({ content, structuredContent: { total: 1 } }) })
// @ts-expect-error The structured content breaks the schema.
createTool({ ...BASE, outputSchema, execute: () => ({ content, structuredContent: { sum: 1 } }) })
