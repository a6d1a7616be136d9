import type { StandardTypedV1 } from '@standard-schema/spec'
import type { WebMCP } from 'webmcp-types'

type MaybePromise<Value> = Value | Promise<Value>

/** What a JSON Schema literal describes, by the draft's own inference. `unknown` if it cannot tell. */
type JsonSchemaValue<Schema> = Schema extends object
  ? Awaited<ReturnType<WebMCP.ModelContextToolFromSchema<object, Schema>['execute']>>
  : unknown

/** A schema kept in a variable without `as const` has lost its literals, and types nothing. */
type SchemaValue<Schema, Side extends 'input' | 'output'> = Schema extends StandardTypedV1
  ? NonNullable<Schema['~standard']['types']>[Side]
  : Schema extends { type: infer Type }
    ? string extends Type
      ? unknown
      : JsonSchemaValue<Schema>
    : JsonSchemaValue<Schema>

/** The arguments that the input schema describes, else `Args`. */
export type ToolArgs<Args, Input> =
  unknown extends SchemaValue<Input, 'output'>
    ? Args
    : Record<string, unknown> extends SchemaValue<Input, 'output'>
      ? string extends keyof SchemaValue<Input, 'output'>
        ? Args
        : SchemaValue<Input, 'output'>
      : SchemaValue<Input, 'output'>

/** An MCP result, of which the output schema describes one part. */
interface Structured<Value> {
  content: readonly { type: string; [key: string]: unknown }[]
  structuredContent: Value
}

/** What the output schema allows the agent to get. */
export type ToolOutput<Output> =
  unknown extends SchemaValue<Output, 'input'>
    ? unknown
    : MaybePromise<
        SchemaValue<Output, 'input'> | Structured<SchemaValue<Output, 'input'>> | Response | Error
      >

/** The output schema binds `execute`, unless `formatOutput` stands between it and the agent. */
export type ToolReturn<Result, Output, Keys> =
  unknown extends SchemaValue<Output, 'input'>
    ? MaybePromise<Result>
    : 'formatOutput' extends Keys
      ? MaybePromise<Result>
      : ToolOutput<Output>

/** Infers which options a call gives. TypeScript knows that before it has typed the callbacks. */
export type GivenOptions<Keys extends PropertyKey> = { [Key in Keys]?: unknown }
