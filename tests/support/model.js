// The AI SDK's mock model, following a script.
import { simulateReadableStream } from 'ai'
import * as mocks from 'ai/test'

export const isVersion7 = 'MockLanguageModelV4' in mocks
const MockModel = Reflect.get(mocks, `MockLanguageModelV${isVersion7 ? 4 : 3}`)

const usage = { inputTokens: {}, outputTokens: {} }

/**
 * Each step is a list of `[toolName, input, id]`, or a function that gives one. After the last, the
 * model says "Finished". `seen` has the tools and the newest tool results of each step.
 */
export function scriptedModel(...steps) {
  const seen = []

  async function respond({ tools = [], prompt }) {
    const results = prompt.findLast((message) => message.role === 'tool')?.content ?? []
    const names = tools.map((tool) => tool.name)
    const number = seen.push({ tools, names, outputs: results.map((result) => result.output) })
    const step = steps[number - 1] ?? []
    const calls = (typeof step === 'function' ? await step() : step).map(
      ([toolName, input = {}, id], index) => ({
        type: 'tool-call',
        toolCallId: id ?? `call-${number}-${index}`,
        toolName,
        input: JSON.stringify(input),
      }),
    )
    return { calls, finishReason: { unified: calls.length ? 'tool-calls' : 'stop' } }
  }

  const model = new MockModel({
    async doGenerate(request) {
      const { calls, finishReason } = await respond(request)
      const content = calls.length ? calls : [{ type: 'text', text: 'Finished' }]
      return { content, finishReason, usage, warnings: [] }
    },
    async doStream(request) {
      const { calls, finishReason } = await respond(request)
      const text = [
        { type: 'text-start', id: 'text' },
        { type: 'text-delta', id: 'text', delta: 'Finished' },
        { type: 'text-end', id: 'text' },
      ]
      const chunks = [...(calls.length ? calls : text), { type: 'finish', finishReason, usage }]
      return { stream: simulateReadableStream({ chunks }) }
    },
  })
  return { model, seen }
}
