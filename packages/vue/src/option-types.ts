import type {
  AnyTool,
  CallTool,
  FormCallbacks,
  FormSettings,
  FormState,
  GivenOptions,
  ToolArgs,
  ToolCallbacks,
  ToolSettings,
  ToolState,
  WebMCPToolAnnotations,
  WebMCPToolResponse,
} from '@webmcp/core'
import type { ComputedRef, MaybeRefOrGetter, Ref, ShallowRef } from 'vue'

/** VueUse's default for arguments. Code written for it relies on the `any`. */
// oxlint-disable-next-line typescript/no-explicit-any
export type LooseArgs = Record<string, any>

type Reactive<Settings> = { [Key in keyof Settings]: MaybeRefOrGetter<Settings[Key]> }

/** Any JSON. Where it is expected, TypeScript keeps literals and tuples as `as const` would. */
type Literal =
  | ''
  | 0
  | false
  | (string & {})
  | (number & {})
  | boolean
  | null
  | undefined
  | readonly []
  | readonly Literal[]
  | { [key: string]: Literal }

/** Keeps the literals of a schema inside a getter, `computed` or `ref`. Any object still fits. */
type SchemaSource = (() => Literal) | Readonly<Ref<Literal>> | object

/** The schema behind a ref or a getter. An ArkType schema is a function, and no getter. */
export type Unwrapped<Source> = Source extends { '~standard': unknown }
  ? Source
  : Source extends Ref<infer Schema, never> | (() => infer Schema)
    ? NonNullable<Schema>
    : Source

/** As in VueUse, an annotation on `execute` stands, unless the schema contradicts it. */
type VueArgs<Args, Input> = string extends keyof Args
  ? ToolArgs<Args, Input>
  : [Args] extends [ToolArgs<Args, Input>]
    ? Args
    : ToolArgs<Args, Input>

export interface UseWebMCPOptions<
  Args = LooseArgs,
  Result = unknown,
  Input = object,
  Output = object,
  Keys = never,
>
  extends
    Reactive<Omit<ToolSettings, 'inputSchema' | 'outputSchema'>>,
    ToolCallbacks<VueArgs<Args, Unwrapped<Input>>, Result, Unwrapped<Output>, Keys> {
  /** A JSON Schema, or a Standard Schema that offers Standard JSON Schema. Types `args`. */
  inputSchema?: (Input & SchemaSource) | null | undefined
  /** Types and checks what the agent gets: the result, after any `formatOutput`. */
  outputSchema?: (Output & SchemaSource) | null | undefined
}

/** What `useWebMCP` and `defineTool` take. A generic wrapper takes the same. */
export type ToolDefinition<
  Args = LooseArgs,
  Result = unknown,
  Input = object,
  Output = object,
  Keys extends PropertyKey = never,
> = UseWebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>

/** The options of a tool of any result, and by default of any arguments, as a list takes them. */
interface AnyVueTool<Args = never, Input = object>
  extends Reactive<Omit<ToolSettings, 'inputSchema'>>, Omit<AnyTool<Args>, keyof ToolSettings> {
  inputSchema?: (Input & SchemaSource) | null | undefined
}
export type { AnyVueTool as AnyTool }

type Skipped = false | null | undefined

/** Tools of any types. Falsy entries are skipped, and a list that has not loaded is empty. */
export type ToolList = readonly (AnyVueTool | Skipped)[] | Skipped

/** A list that is written in place, in which each entry's own schema types its arguments. */
export type InlineToolList<Inputs> = {
  [Index in keyof Inputs]:
    AnyVueTool<ToolArgs<Record<string, unknown>, Unwrapped<Inputs[Index]>>, Inputs[Index]> | Skipped
}

/** A getter would not be read for these. `button` takes a template ref. */
type Unreactive = 'ownsSubmit' | 'announcement' | 'button' | 'messages' | 'errors'

export interface UseWebMCPFormOptions<Result = unknown, Input = object>
  extends
    Reactive<Omit<FormSettings, 'inputSchema' | Unreactive>>,
    Pick<FormSettings, Unreactive>,
    FormCallbacks<Result, Unwrapped<Input>> {
  /** Replaces the schema that the fields give, and types the arguments of `fill`. */
  inputSchema?: (Input & SchemaSource) | undefined
}

export type Controls<State> = {
  -readonly [Key in keyof State]: Key extends 'isSupported'
    ? ComputedRef<boolean>
    : ShallowRef<State[Key]>
} & {
  /** Ends the tool for good, before its scope does. */
  stop: () => void
}

export interface UseWebMCPReturn extends Controls<ToolState> {
  call: CallTool
}

export interface UseWebMCPFormReturn extends Controls<FormState> {}

/** A tool as the browser takes it. For code written against VueUse. */
export interface WebMCPToolDescriptor {
  name: string
  description: string
  inputSchema?: object
  annotations?: WebMCPToolAnnotations
  // oxlint-disable-next-line typescript/no-explicit-any
  execute: (args: any) => WebMCPToolResponse | Promise<WebMCPToolResponse>
}

/** The part of `document.modelContext` that every host has. For code written against VueUse. */
export interface ModelContext {
  registerTool: (tool: WebMCPToolDescriptor, options?: { signal?: AbortSignal }) => void
}

/** An attribute that counts by its presence. */
type Mark = '' | true | undefined

declare module 'vue' {
  interface FormHTMLAttributes {
    toolname?: string | undefined
    tooldescription?: string | undefined
    /** Its presence switches it on. Vue would write `false` as text, so bind `undefined` for off. */
    toolautosubmit?: '' | true | undefined
  }
  interface HTMLAttributes {
    toolparamdescription?: string | undefined
    // With `strictTemplates`, Vue rejects `data-` attributes that it does not know.
    'data-webmcp-context'?: string | undefined
    'data-webmcp-decline'?: Mark
    'data-webmcp-private'?: Mark
    'data-webmcp-submit'?: Mark
  }
  /** A kit's form, table or button passes these on to its element. */
  interface ComponentCustomProps {
    toolname?: string | undefined
    tooldescription?: string | undefined
    toolautosubmit?: Mark
    toolparamdescription?: string | undefined
    dataWebmcpContext?: string | undefined
    dataWebmcpDecline?: Mark
    dataWebmcpPrivate?: Mark
    dataWebmcpSubmit?: Mark
  }
}
