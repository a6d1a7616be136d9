// An agent's answer as the AI SDK's output, which the SDK wraps in its own way.
import type { JSONValue, Tool } from 'ai'
import { isFailure } from '../../call/results.js'
import type { WebMCPToolContent, WebMCPToolResponse } from '../../tool/types.js'

type ModelOutput = Awaited<ReturnType<NonNullable<Tool['toModelOutput']>>>

const isText = (block: WebMCPToolContent) => block.type === 'text'

const isBlock = (block: WebMCPToolContent | null) =>
  block?.type === 'text'
    ? typeof block.text === 'string'
    : ['image', 'audio', 'resource', 'resource_link'].includes(block?.type ?? '')

/** The blocks, with `structuredContent` too unless one of them spells it out. */
function blocksOf(answer: WebMCPToolResponse & { structuredContent?: unknown }) {
  const { content, structuredContent } = answer
  const text = JSON.stringify(structuredContent)
  const isTold = !text || content.some((block) => block.text === text)
  return isTold ? content : [{ type: 'text', text }, ...content]
}

const textOf = (blocks: WebMCPToolContent[]) =>
  blocks.map((block) => (isText(block) ? block.text : JSON.stringify(block))).join('\n')

/** Data that merely has a `content`, such as a document, has further keys. */
function isEnvelope(answer: unknown): answer is WebMCPToolResponse {
  const keys = ['content', 'structuredContent', 'isError', '_meta']
  const { content } = Object(answer) as Partial<WebMCPToolResponse>
  return (
    Array.isArray(content) &&
    content.every(isBlock) &&
    Object.keys(answer as object).every((key) => keys.includes(key))
  )
}

/** Text for text blocks, and data as it is. Throws for an error result. */
export function toOutput(answer: unknown): unknown {
  if (isFailure(answer)) {
    const text = isEnvelope(answer) ? textOf(blocksOf(answer)) : JSON.stringify(answer)
    throw new Error(text || 'The tool failed.')
  }
  if (!isEnvelope(answer)) return answer
  const content = blocksOf(answer)
  // Some providers refuse an empty result.
  return content.every(isText) ? textOf(content) || 'Done.' : { content }
}

function toPart(block: WebMCPToolContent) {
  const { type, data, mimeType: mediaType } = block
  if (typeof data !== 'string' || typeof mediaType !== 'string') {
    return { type: 'text' as const, text: textOf([block]) }
  }
  return type === 'image'
    ? { type: 'image-data' as const, data, mediaType }
    : { type: 'file-data' as const, data, mediaType }
}

/** Shows the model an image as an image, and not as JSON. */
export function toModelOutput({ output }: { output: unknown }): ModelOutput {
  if (typeof output === 'string') return { type: 'text', value: output }
  if (isEnvelope(output)) return { type: 'content', value: output.content.map(toPart) }
  return { type: 'json', value: output as JSONValue }
}
