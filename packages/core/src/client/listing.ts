import type { HostTool } from '../host/host.js'
import type { WebMCPToolAnnotations } from '../types/call.js'

/** A tool as an agent sees it: plain JSON, in the same form on every host. */
export interface ListedTool {
  name: string
  description: string
  title?: string
  inputSchema?: object
  outputSchema?: object
  annotations?: WebMCPToolAnnotations
  /** Why a call would be refused now. Only the SDK's own tools tell. */
  unavailable?: string
}

export type Described = Pick<HostTool, 'name' | 'description' | 'inputSchema' | 'annotations'> & {
  title?: string | undefined
  outputSchema?: object | string | null | undefined
  unavailable?: string | undefined
}

/** Chromium 150 lists a schema as JSON text. */
const copy = (value: object | string): object =>
  JSON.parse(typeof value === 'string' ? value : JSON.stringify(value))

/** A copy that the caller may change, without the empty fields. */
export function toListed(described: Described): ListedTool {
  const { name, description, title, inputSchema, outputSchema, annotations } = described
  const tool: ListedTool = { name, description }
  if (title) tool.title = title
  if (inputSchema) tool.inputSchema = copy(inputSchema)
  if (outputSchema) tool.outputSchema = copy(outputSchema)
  if (annotations) tool.annotations = { ...annotations }
  if (described.unavailable) tool.unavailable = described.unavailable
  return tool
}
