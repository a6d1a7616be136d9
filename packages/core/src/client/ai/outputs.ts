// An agent's answer as the AI SDK's output, which the SDK wraps in its own way.
import { toolModelMessageSchema, type JSONValue, type Tool } from 'ai'
import { isFailure } from '../../values/kinds.js'
import type { WebMCPToolContent, WebMCPToolResponse } from '../../types/call.js'

type ModelOutput = Awaited<ReturnType<NonNullable<Tool['toModelOutput']>>>

/** The files that models read. A provider may reject a request that has another kind. */
const READABLE = /^(image\/(png|jpeg|gif|webp)|audio\/.+|application\/pdf)$/

const isText = (block: WebMCPToolContent) => block.type === 'text'

const isBlock = (block: WebMCPToolContent | null) =>
  block?.type === 'text'
    ? typeof block.text === 'string'
    : ['image', 'audio', 'resource', 'resource_link'].includes(block?.type ?? '')

/** What `describePage` adds to an answer. */
const isPageBlock = (block: WebMCPToolContent | undefined) =>
  typeof block?.text === 'string' && block.text.startsWith('{"page":{')

/** The base64 of an image, a sound or an embedded resource. */
function fileOf(block: WebMCPToolContent) {
  const { uri, blob, data = blob, mimeType } = Object(block.resource ?? block)
  if (typeof data !== 'string') return undefined
  return { uri, data, mediaType: String(mimeType ?? 'application/octet-stream') }
}

function describe(block: WebMCPToolContent): string {
  if (isText(block)) return block.text!
  const file = fileOf(block)
  if (!file) return JSON.stringify(block)
  const bytes = Math.floor((file.data.replace(/=?=$/, '').length * 3) / 4)
  return `[${file.uri ?? block.type}: ${file.mediaType}, ${bytes} bytes]`
}

/** The blocks, with `structuredContent` too unless one of them spells it out. */
function blocksOf(answer: WebMCPToolResponse & { structuredContent?: unknown }) {
  const { content, structuredContent } = answer
  const text = JSON.stringify(structuredContent)
  const isTold = !text || content.some((block) => block.text === text)
  return isTold ? content : [{ type: 'text', text }, ...content]
}

const textOf = (blocks: WebMCPToolContent[]) => blocks.map(describe).join('\n')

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

/** The blocks of an MCP result. One of unknown shape is JSON, from which a page block stays apart. */
function contentOf(answer: unknown): WebMCPToolContent[] | undefined {
  if (isEnvelope(answer)) return blocksOf(answer)
  const { content } = Object(answer) as Partial<WebMCPToolResponse>
  if (!Array.isArray(content) || !isPageBlock(content.at(-1))) return undefined
  const text = JSON.stringify({ ...(answer as object), content: content.slice(0, -1) })
  return [{ type: 'text', text }, content.at(-1)!]
}

/** Text for text blocks, and data as it is. Throws for an error result, after `reword`. */
export function toOutput(answer: unknown, reword: (text: string) => string): unknown {
  const content = contentOf(answer)
  if (isFailure(answer)) {
    const lines = content?.map((block) =>
      isPageBlock(block) ? block.text : reword(describe(block)),
    )
    throw new Error(lines ? lines.join('\n') || 'The tool failed.' : JSON.stringify(answer))
  }
  if (!content) return answer
  // Some providers refuse an empty result.
  return content.every(isText) ? textOf(content) || 'Done.' : { content }
}

/** An output with a short description in place of each file. */
export function withoutMedia(output: unknown): unknown {
  return isEnvelope(output) ? textOf(output.content) : output
}

/** Version 7 of the AI SDK has a `file` part, and deprecates the two that version 6 has. */
function filePart(data: string, mediaType: string) {
  const file = { type: 'file', data: { type: 'data', data }, mediaType }
  const output = { type: 'content', value: [file] }
  const result = { type: 'tool-result', toolCallId: '', toolName: '', output }
  if (toolModelMessageSchema.safeParse({ role: 'tool', content: [result] }).success) return file
  return { type: mediaType.startsWith('image/') ? 'image-data' : 'file-data', data, mediaType }
}

function toParts(block: WebMCPToolContent) {
  const file = fileOf(block)
  const text = { type: 'text', text: describe(block) }
  if (!file) return [text]
  if (block.type !== 'resource') return [filePart(file.data, file.mediaType)]
  return READABLE.test(file.mediaType) ? [text, filePart(file.data, file.mediaType)] : [text]
}

/** Shows the model an image as an image, and not as JSON. */
export function toModelOutput({ output }: { output: unknown }): ModelOutput {
  if (typeof output === 'string') return { type: 'text', value: output }
  if (!isEnvelope(output)) return { type: 'json', value: output as JSONValue }
  return { type: 'content', value: output.content.flatMap(toParts) } as ModelOutput
}
