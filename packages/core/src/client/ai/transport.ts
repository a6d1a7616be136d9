import { isToolUIPart, type ChatTransport, type UIMessage, type UIMessageChunk } from 'ai'
import { errorText } from '../../call/errors.js'
import { GONE, OPENINGS, Refusal } from '../../call/outcome.js'
import { createClient } from '../client.js'
import { isPageCall } from './declarations.js'
import { listStep, type PageToolsOptions, type StepTool } from './step.js'

type CallChunk = Extract<UIMessageChunk, { type: 'tool-input-available' }>

/** A chat that is stopped, cut off or reloaded keeps its call without an answer. */
function closeOpenCalls<Message extends UIMessage>(message: Message): Message {
  const errorText = `${OPENINGS.running}the chat was interrupted.`
  const parts = message.parts.map((part) =>
    isToolUIPart(part) && part.state === 'input-available' && isPageCall(part)
      ? { ...part, state: 'output-error', errorText }
      : part,
  )
  return { ...message, parts }
}

async function answer(
  { toolCallId, input }: CallChunk,
  tool: StepTool | undefined,
  signal: AbortSignal | undefined,
): Promise<UIMessageChunk> {
  const call = { toolCallId, dynamic: true }
  try {
    if (!tool) throw new Refusal(GONE)
    return { ...call, type: 'tool-output-available', output: await tool.run(input, signal) }
  } catch (error) {
    return { ...call, type: 'tool-output-error', errorText: errorText(error) }
  }
}

/**
 * For a model that runs on the app's server. Wraps a chat's transport, so that each request carries
 * the page's tools as `pageTools`, and the page answers the calls that come back, in their order.
 */
export function withPageTools<Message extends UIMessage>(
  transport: ChatTransport<Message>,
  options: PageToolsOptions = {},
): ChatTransport<Message> {
  const client = createClient()
  return {
    async sendMessages(request) {
      const step = await listStep(client, options)
      const pageTools = [...step.values()].map((tool) => tool.declaration)
      const stream = await transport.sendMessages({
        ...request,
        messages: request.messages.map(closeOpenCalls),
        body: { ...request.body, pageTools },
      })
      return stream.pipeThrough(
        new TransformStream<UIMessageChunk, UIMessageChunk>({
          async transform(chunk, output) {
            output.enqueue(chunk)
            if (chunk.type !== 'tool-input-available' || !isPageCall(chunk)) return
            output.enqueue(await answer(chunk, step.get(chunk.toolName), request.abortSignal))
          },
        }),
      )
    },
    // A resumed stream may repeat calls that have run, so the page runs none of them.
    reconnectToStream: (request) => transport.reconnectToStream(request),
    resumeStreamIsReplay: transport.resumeStreamIsReplay,
  }
}
