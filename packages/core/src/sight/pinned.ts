// An `actsOn` that the agent must name too. The store asks the value itself for all that follows, so
// an app that pins nothing ships none of it.
import { withArguments } from '../schema/with-arguments.js'
import type { Pin, Pinned, WithInput } from '../types/pin.js'
import { isObject } from '../values/is-object.js'
import { Refusal } from '../values/refusal.js'

type Values = Record<string, unknown>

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

/** "7" names 7, and 7 names "7". A wider repair, as of "07" or a rounded number, could name another record. */
const spelling = (value: unknown) => sortedJson(Number.isSafeInteger(value) ? `${value}` : value)

/**
 * The arguments of nested pins. Of two with one key the inner keeps it, and the outer becomes
 * `parent_KEY`. Where both have the same value, one argument names both, and the other is `optional`.
 */
function argumentsOf(records: string[]) {
  const values: Values = {}
  const optional: Values = {}
  for (const record of [...records].reverse()) {
    for (const [key, value] of Object.entries(JSON.parse(record) as Values)) {
      let name = key
      while (Object.hasOwn(values, name) || Object.hasOwn(optional, name)) name = `parent_${name}`
      const isRepeated = name !== key && sortedJson(values[key]) === sortedJson(value)
      ;(isRepeated ? optional : values)[name] = value
    }
  }
  return { values, optional }
}

function createPinned(records: string[]): Pinned {
  const { values, optional } = argumentsOf(records)
  const extended = new WeakMap<WithInput, WithInput>()

  const pin: Pin = {
    records,
    reason: `it acts on ${sortedJson(values)}, which is on screen now. Send that only if you mean it.`,
    around: (inner) => pinnedTo([...records, ...inner['~pin'].records]),
    publish<Definition extends WithInput>(definition: Definition) {
      if (!extended.has(definition)) {
        const inputSchema = withArguments(definition.inputSchema, values)
        extended.set(definition, { ...definition, inputSchema })
      }
      return extended.get(definition) as Definition
    },
    check(request, definition) {
      const input: Values = { ...(request.input as object) }
      const own = new Set<string>()
      const all = { ...optional, ...values }
      if (definition) withArguments(definition.inputSchema, all, own)
      for (const [key, value] of Object.entries(all)) {
        // The app's own call is for what it shows, unless it says otherwise.
        const mayBeLeftOut = request.source === 'local' || Object.hasOwn(optional, key)
        const isNamed =
          input[key] === undefined ? mayBeLeftOut : spelling(input[key]) === spelling(value)
        if (!isNamed) return { refusal: new Refusal(pin.reason) }
        if (own.has(key)) input[key] = value
        else delete input[key]
      }
      // What is no object is left for the validation to refuse.
      return { input: isObject(request.input) ? input : request.input }
    },
  }
  return { '~pin': pin }
}

/** One object for each content, so that whatever compares an `actsOn` needs only `Object.is`. */
const made = new Map<string, WeakRef<Pinned>>()
const cleanup = /* @__PURE__ */ new FinalizationRegistry<string>(
  (key) => made.get(key)?.deref() ?? made.delete(key),
)

function pinnedTo(records: string[]): Pinned {
  const key = records.join('\n')
  let value = made.get(key)?.deref()
  if (!value) {
    value = createPinned(records)
    made.set(key, new WeakRef(value))
    cleanup.register(value, key)
  }
  return value
}

/**
 * An `actsOn` that is compared by content, and adds each key as a required argument that allows only
 * that value. A call that was meant for another record does not run. The pins of a tool and of the
 * scopes around it add up.
 * @example const actsOn = pinned({ order: order.id })
 */
export function pinned(record: Record<string, unknown>): Pinned {
  return pinnedTo([sortedJson(record)])
}
