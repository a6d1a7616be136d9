import type { Schema } from '../../describe/properties.js'
import type { Entries } from '../../paths.js'
import { closedProperties } from '../declared-arguments.js'

/** One of an agent's values. */
export interface Given {
  sent: unknown
  /** What the schema's transforms made of it. */
  parsed?: unknown
  schema?: Schema | undefined
  isInList?: boolean | undefined
}

function withoutNull(schema: Schema | undefined): Schema | undefined {
  const others = schema?.anyOf?.filter(({ type }) => type !== 'null')
  return others?.length === 1 ? others[0] : schema
}

export const partOf = ({ sent, parsed, schema, isInList }: Given, key: string | number): Given => ({
  sent: (sent as Entries | undefined)?.[key],
  parsed: (parsed as Entries | undefined)?.[key],
  schema: withoutNull(schema?.items ?? schema?.properties?.[key]),
  isInList: isInList || Array.isArray(sent),
})

/** In a list, a record or a union is replaced whole: its old keys may no longer belong in it. */
export const keepsOtherKeys = ({ schema, isInList }: Given): boolean =>
  !isInList || !!closedProperties(schema)
