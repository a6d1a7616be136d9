// Code written for VueUse compiles with only its import changed.
import {
  useWebMCP,
  type ModelContext,
  type UseWebMCPOptions,
  type UseWebMCPReturn,
  type WebMCPToolAnnotations,
  type WebMCPToolContent,
  type WebMCPToolDescriptor,
  type WebMCPToolResponse,
} from '@webmcp/vue'
import type * as VueUse from '@vueuse/core'
import { BASE, exactly } from './exactly'

interface Args {
  id: string
}

declare const theirs: {
  options: VueUse.UseWebMCPOptions<Args, number>
  host: VueUse.ModelContext
  hints: VueUse.WebMCPToolAnnotations
  block: VueUse.WebMCPToolContent
  tool: VueUse.WebMCPToolDescriptor
  response: VueUse.WebMCPToolResponse
}

export const ours: {
  options: UseWebMCPOptions<Args, number>
  host: ModelContext
  hints: WebMCPToolAnnotations
  block: WebMCPToolContent
  tool: WebMCPToolDescriptor
  response: WebMCPToolResponse
} = theirs

const returned: UseWebMCPReturn = useWebMCP<Args, number>(theirs.options)
export const asTheirs: VueUse.UseWebMCPReturn = returned
useWebMCP(theirs.options)

// A composable of the app's own, which passes options on.
export const useTool = <Input, Result>(options: UseWebMCPOptions<Input, Result>) =>
  useWebMCP(options)

// Arguments that the schema leaves optional, which VueUse lets the app annotate or leave loose.
const inputSchema = { type: 'object', properties: { id: { type: 'string' } } }
useWebMCP({ ...BASE, inputSchema, execute: ({ id }) => id.toUpperCase() })
useWebMCP({
  ...BASE,
  inputSchema: { type: 'object', properties: { id: { type: 'string' } } },
  execute: ({ id }: Args) => id.length,
  formatOutput: (result) => exactly<number>()(result),
})
