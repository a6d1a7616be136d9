import { agent, spyOnRegistrations, useAgent } from '#support/host.js'
import { createTool } from '@webmcp/core'
import { connectToHost } from '@webmcp/core/client'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { expect, onTestFinished, test } from 'vitest'

useAgent()

async function offer(options) {
  onTestFinished(createTool({ name: 'tool', description: 'A tool.', ...options }).stop)
  await agent.waitForTool('tool')
}

test.for(['json', 'mcp'])('the output schema allows a failure in %s', async (resultFormat) => {
  const registerTool = spyOnRegistrations()
  const outputSchema = {
    type: 'object',
    properties: { id: { $ref: '#/$defs/id' } },
    required: ['id'],
    additionalProperties: false,
    $defs: { id: { type: 'integer' } },
  }
  const execute = ({ id }) => (id ? { id } : new Error('No.'))
  await offer({ outputSchema, resultFormat, execute })
  const published = JSON.parse(JSON.stringify(registerTool.mock.calls[0][0].outputSchema))
  const validate = new AjvJsonSchemaValidator().getValidator(published)

  expect(validate(await agent.callTool('tool', { id: 1 })).valid).toBe(true)
  expect(validate(await agent.callTool('tool')).valid).toBe(true)
  expect(validate({ id: 'one', structuredContent: { id: 'one' } }).valid).toBe(false)
})

test.for(['done', '1.10'])('the string %s reaches the caller as JSON', async (result) => {
  await offer({ resultFormat: 'json', execute: () => result })
  const [{ call }] = await connectToHost(document.modelContext).list()
  expect(JSON.parse(await call({}))).toBe(result)
})
