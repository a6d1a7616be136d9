// The real WebMCP transport of @ai-sdk/mcp, over pageModelContext.
import { useAgent } from '#support/host.js'
import { createMCPClient, Experimental_WebMCPTransport } from '@ai-sdk/mcp'
import { createTool } from '@webmcp/core'
import { pageModelContext } from '@webmcp/core/ai'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

async function connect(options) {
  const tool = createTool({ name: 'tool', description: 'A tool.', ...options })
  onTestFinished(tool.stop)
  const transport = new Experimental_WebMCPTransport({ modelContext: pageModelContext() })
  const client = await createMCPClient({ transport })
  onTestFinished(() => client.close())
  return client
}

async function resultOf(options) {
  const { tool } = await (await connect(options)).tools()
  return tool.execute({}, { toolCallId: 'call', messages: [] })
}

const outputSchema = { type: 'object', properties: { id: { type: 'number' } } }

test.each([
  ['text', { execute: () => 'Saved.' }, 'Saved.'],
  ["a string in 'json'", { execute: () => 'Saved.', resultFormat: 'json' }, 'Saved.'],
  ['data with a schema', { execute: () => ({ id: 7 }), outputSchema }, '{"id":7}'],
])('%s arrives as it is', async (_, options, text) => {
  const { content, isError = false } = await resultOf(options)
  expect([content, isError]).toEqual([[{ type: 'text', text }], false])
})

test.each([{}, { resultFormat: 'json' }, { outputSchema }])(
  'a failure has isError, with the options %j',
  async (options) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const result = await resultOf({ ...options, execute: () => new Error('Email is taken.') })
    expect(result).toMatchObject({ content: [{ text: 'Email is taken.' }], isError: true })
  },
)

test("a placeholder's empty choice is left out for the model", async () => {
  const choices = (...values) => ({
    type: 'string',
    enum: values,
    oneOf: values.map((value) => ({ const: value })),
  })
  const inputSchema = { type: 'object', properties: { size: choices('', 'S'), none: choices('') } }
  const { tools } = await (await connect({ inputSchema, execute() {} })).listTools()
  expect(tools[0].inputSchema.properties).toEqual({ size: choices('S'), none: { type: 'string' } })
})
