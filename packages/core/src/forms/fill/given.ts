import type { Schema } from '../fields/properties.js'
import type { Entries } from '../fields/values.js'

/** One of an agent's values. */
export interface Given {
  sent: unknown
  /** What the schema's transforms made of it. */
  parsed?: unknown
  schema?: Schema | undefined
}

export const partOf = ({ sent, parsed, schema }: Given, key: string | number): Given => ({
  sent: (sent as Entries | undefined)?.[key],
  parsed: (parsed as Entries | undefined)?.[key],
  schema: schema?.items ?? schema?.properties?.[key],
})
