// A page's tool as the AI SDK tells a model of it.
import { jsonSchema, type Tool, type ToolSet } from 'ai'
import { toModelOutput } from './outputs.js'
import { checkAiVersion } from './version.js'

/** What travels to the app's server for each tool. */
export interface Declaration {
  name: string
  description: string
  title?: string | undefined
  inputSchema?: object | undefined
}

/** Wider than the names that a page gives, since a page may be older than its server. */
const NAME = /^[\w-]{1,64}$/

/** It follows a call into the chat's messages, and tells it from that of a server's own tool. */
const MARK = { webmcp: true }

export function isPageCall(call: { toolMetadata?: Record<string, unknown> | undefined }): boolean {
  return call.toolMetadata?.webmcp === true
}

/** The page checks the arguments, after it has repaired them, so the AI SDK does not. */
export function declare({ description, title, inputSchema }: Declaration): Tool {
  return {
    type: 'dynamic',
    description,
    title,
    inputSchema: jsonSchema({ type: 'object', properties: {}, ...inputSchema }),
    metadata: MARK,
    toModelOutput,
  } as Tool
}

function isDeclaration(value: unknown): value is Declaration {
  const { name, description, title = '', inputSchema = {} } = Object(value) as Declaration
  return (
    [name, description, title].every((text) => typeof text === 'string') &&
    NAME.test(name) &&
    typeof inputSchema === 'object' &&
    !Array.isArray(inputSchema)
  )
}

/**
 * For the app's server. Makes tools of the `pageTools` that `withPageTools` put in the request's
 * body. They have no `execute`, so each call goes back to the page. Throws for a malformed list.
 * @example const tools = declarePageTools((await request.json()).pageTools)
 */
export function declarePageTools(list: unknown = []): ToolSet {
  checkAiVersion()
  if (!Array.isArray(list)) throw new TypeError('pageTools must be a list of tools.')
  return Object.fromEntries(
    list.map((item: unknown, index) => {
      if (isDeclaration(item)) return [item.name, declare(item)]
      throw new TypeError(
        `pageTools[${index}] needs a name of 1-64 of A-Z a-z 0-9 _ -, a description, and an object as any inputSchema.`,
      )
    }),
  )
}
