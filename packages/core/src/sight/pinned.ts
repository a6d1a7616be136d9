// An `actsOn` that the agent must name too. The store asks the value itself for all that follows, so
// an app that pins nothing ships none of it.
import type { Pin, Pinned } from '../types/pin.js'
import type { Definition } from '../types/tool.js'
import { isObject } from '../values/is-object.js'
import { Refusal } from '../values/refusal.js'

type Values = Record<string, unknown>

interface Schema {
  [keyword: string]: unknown
  $ref?: string | undefined
  properties?: Values
  required?: string[]
}

/**
 * The same text for equal values, whatever the order of their keys. `undefined` becomes `null`: JSON
 * would drop the key of a pinned record that has yet to load, and with it the check.
 */
function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : (item ?? null),
  )
}

/** The definition with `values` as required arguments. `own` gains those that it had already. */
function withArguments(definition: Definition, values: Values, own?: Set<string>): Definition {
  const root = definition.inputSchema ?? {}

  // Also where a reference or a branch leads: one that is strict would forbid the arguments.
  function extend({ $ref, ...rest }: Schema): Schema {
    const steps = $ref?.split('/').slice(1)
    const target = steps?.reduce<object | undefined>((at, step) => at?.[step as keyof object], root)
    const schema: Schema = { type: 'object', ...target, ...rest }
    const properties = (schema.properties = { ...schema.properties })
    for (const [key, value] of Object.entries(values)) {
      if (Object.hasOwn(properties, key)) own?.add(key)
      properties[key] = { type: typeof value === 'object' ? undefined : typeof value, const: value }
    }
    schema.required = [...new Set([...(schema.required ?? []), ...Object.keys(values)])]
    for (const keyword of ['anyOf', 'oneOf', 'allOf']) {
      schema[keyword] &&= (schema[keyword] as Schema[]).map(extend)
    }
    return schema
  }
  return { ...definition, inputSchema: extend(root as Schema) }
}

/** "7" names 7, and 7 names "7". A wider repair, as of "07" or a rounded number, could name another record. */
const spelling = (value: unknown) => sortedJson(Number.isSafeInteger(value) ? `${value}` : value)

function createPinned(json: string): Pinned {
  const values: Values = JSON.parse(json)
  const extended = new WeakMap<Definition, Definition>()

  const pin: Pin = {
    reason: `it acts on ${json}, which is on screen now. Send that only if you mean it.`,
    publish(definition) {
      if (!extended.has(definition)) extended.set(definition, withArguments(definition, values))
      return extended.get(definition)!
    },
    check(request, definition) {
      if (request.source === 'person') return
      const input: Values = { ...(request.input as object) }
      const own = new Set<string>()
      if (definition) withArguments(definition, values, own)
      for (const [key, value] of Object.entries(values)) {
        // The app's own call is for what it shows, unless it says otherwise.
        const isNamed =
          input[key] === undefined
            ? request.source === 'local'
            : spelling(input[key]) === spelling(value)
        if (!isNamed) return { refusal: new Refusal(pin.reason) }
        if (own.has(key)) input[key] = value
        else delete input[key]
      }
      // What is no object is left for the validation to refuse.
      return { input: isObject(request.input) ? input : request.input }
    },
  }
  return {
    '~pin': ({ actsOn, annotations }) => (actsOn || !annotations?.readOnlyHint ? pin : undefined),
  }
}

/** One object for each content, so that whatever compares an `actsOn` needs only `Object.is`. */
const made = new Map<string, WeakRef<Pinned>>()
const cleanup = /* @__PURE__ */ new FinalizationRegistry<string>(
  (key) => made.get(key)?.deref() ?? made.delete(key),
)

/**
 * An `actsOn` that is compared by content, and adds each key as a required argument that allows only
 * that value. A call that was meant for another record does not run.
 * @example const actsOn = pinned({ order: order.id })
 */
export function pinned(record: Record<string, unknown>): Pinned {
  const json = sortedJson(record)
  let value = made.get(json)?.deref()
  if (!value) {
    value = createPinned(json)
    made.set(json, new WeakRef(value))
    cleanup.register(value, json)
  }
  return value
}
