import type { ToolList } from '@webmcp/core'
import { isRef, toRaw, toValue } from 'vue'

export type PlainOptions = Record<string, unknown>

/** The options that may be getters. Any other function is a callback. */
const SETTINGS =
  /^(name|title|description|inputSchema|outputSchema|annotations|exposedTo|validate|concurrency|resultFormat|document|unavailable|actsOn|scope|autoSubmit|resetOnSuccess|omit)$/

/** ArkType's schemas are functions but no getters, and Zod's break behind a reactive proxy. */
function asStandardSchema(value: unknown): unknown {
  const raw = toRaw(value) as { '~standard'?: unknown } | undefined
  return raw?.['~standard'] && raw
}

/**
 * The values behind refs and getters. The settings of a disabled tool are not read, since
 * `enabled` may guard them, and keep their `previous` values.
 */
export function unwrap(source: PlainOptions, previous?: PlainOptions): PlainOptions {
  const enabled = source.enabled === undefined || !!toValue(source.enabled)
  const options: PlainOptions = {}
  for (const key in source) {
    const given = source[key]
    const isSetting = SETTINGS.test(key)
    // Middleware takes a call, so a function that takes nothing is a getter of the list.
    const isListGetter = key === 'middleware' && typeof given === 'function' && !given.length
    const isSource =
      isRef(given) ||
      isListGetter ||
      (isSetting && typeof given === 'function' && !asStandardSchema(given))
    // A disabled form goes on serving people, with its newest callbacks.
    const isGuarded = !enabled && isSetting && key !== 'resetOnSuccess'
    const value = !isSource ? given : isGuarded ? previous?.[key] : toValue(given)
    options[key] = asStandardSchema(value) ?? value
  }
  return { ...options, enabled }
}

/** Core reports what is not a list. A disabled entry whose name cannot be read is left out. */
export function unwrapList(source: unknown): ToolList {
  const list = toValue(source)
  if (!Array.isArray(list)) return list as ToolList
  return list.map((entry: PlainOptions | undefined) => {
    const options = entry && unwrap(entry)
    return (options?.enabled || options?.name) && options
  }) as ToolList
}
