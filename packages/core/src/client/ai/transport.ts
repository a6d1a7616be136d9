import {
  getToolName,
  isToolUIPart,
  type ChatTransport,
  type UIMessage,
  type UIMessageChunk,
} from 'ai'
import { OPENINGS } from '../../call/outcome.js'
import { createClient } from '../client.js'
import { isPageCall } from './declarations.js'
import { withoutMedia } from './outputs.js'
import { listStep, type ModelCall, type PageToolsOptions, type Step } from './step.js'
import { checkAiVersion } from './version.js'

/** An earlier message, with the page's calls in it made fit for the model to read. */
function prepareMessage<Message extends UIMessage>(message: Message, step: Step): Message {
  const parts = message.parts.map((part) => {
    if (!isToolUIPart(part) || !isPageCall(part)) return part
    // A chat that is stopped, cut off or reloaded keeps its call without an answer.
    if (part.state === 'input-available') {
      const errorText = `${OPENINGS.running}the chat was interrupted.`
      return { ...part, state: 'output-error', errorText }
    }
    // Without its tool, the server would give the model an image as base64 in JSON.
    const hasLeft = step.declarations.every(({ name }) => name !== getToolName(part))
    return hasLeft && part.output ? { ...part, output: withoutMedia(part.output) } : part
  })
  return { ...message, parts }
}

async function answer(
  call: ModelCall,
  step: Step,
  signal: AbortSignal | undefined,
): Promise<UIMessageChunk> {
  const chunk = { toolCallId: call.toolCallId, dynamic: true }
  try {
    return { ...chunk, type: 'tool-output-available', output: await step.run(call, signal) }
  } catch (error) {
    return { ...chunk, type: 'tool-output-error', errorText: (error as Error).message }
  }
}

/**
 * For a model that runs on the app's server. Wraps a chat's transport, so that each request carries
 * the page's tools as `pageTools`, and the page answers the calls that come back, in their order.
 * @example const transport = withPageTools(new DefaultChatTransport({ api: '/api/chat' }))
 */
export function withPageTools<Message extends UIMessage>(
  transport: ChatTransport<Message>,
  options: PageToolsOptions = {},
): ChatTransport<Message> {
  checkAiVersion()
  const client = createClient()
  return {
    async sendMessages(request) {
      const step = await listStep(client, options)
      const stream = await transport.sendMessages({
        ...request,
        messages: request.messages.map((message) => prepareMessage(message, step)),
        body: { ...request.body, pageTools: step.declarations },
      })
      const answered = new Set<string>()
      return stream.pipeThrough(
        new TransformStream<UIMessageChunk, UIMessageChunk>({
          async transform(chunk, output) {
            // A chat keeps one call for each id, so a repeat would overwrite the one that ran.
            if ('toolCallId' in chunk && answered.has(chunk.toolCallId)) return
            output.enqueue(chunk)
            if (chunk.type !== 'tool-input-available' || !isPageCall(chunk)) return
            answered.add(chunk.toolCallId)
            output.enqueue(await answer(chunk, step, request.abortSignal))
          },
        }),
      )
    },
    // A resumed stream may repeat calls that have run, so the page runs none of them.
    reconnectToStream: (request) => transport.reconnectToStream(request),
    resumeStreamIsReplay: transport.resumeStreamIsReplay,
  }
}
