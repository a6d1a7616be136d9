import { toJsonSchema } from './schemas.js'
import type { ToolSettings } from './types.js'

/** All that an agent can see of a tool, as JSON that the app holds no reference to. */
export type Definition = Pick<
  ToolSettings,
  'name' | 'title' | 'description' | 'inputSchema' | 'outputSchema' | 'annotations' | 'exposedTo'
>

/** Returns an error that says what is wrong with `name`, or `null` if browsers accept it. */
export function validateToolName(name: unknown): Error | null {
  return typeof name === 'string' && /^[\w.-]{1,128}$/.test(name)
    ? null
    : new Error(`Tool name "${String(name)}" must be 1-128 of A-Z a-z 0-9 _ - .`)
}

/** Throws for a bad name or description. */
export function checkIdentity({ name, description }: Definition): void {
  const error = validateToolName(name)
  if (error) throw error
  if (!description?.trim?.()) throw new Error(`Tool "${name}" must have a description.`)
}

type Json = Record<string, unknown>

/** Compares by content, in any key order. `copy` is JSON, so a circular `value` ends too. */
function matches(value: unknown, copy: unknown): boolean {
  if (typeof value !== 'object' || typeof copy !== 'object' || !value || !copy) {
    return value === copy
  }
  if (Array.isArray(copy)) {
    return (
      (value as unknown[]).length === copy.length &&
      copy.every((item, index) => matches((value as unknown[])[index], item))
    )
  }
  let keys = 0
  for (const key in value) {
    const item = (value as Json)[key]
    if (item === undefined) continue
    if (!matches(item, (copy as Json)[key])) return false
    keys++
  }
  return keys === Object.keys(copy).length
}

/**
 * The definition that `options` describe: `previous` itself if nothing differs. Throws for bad
 * options. It reads every part of them, so that Vue and Svelte track changes made in place.
 */
export function define(options: ToolSettings, previous: Definition | undefined): Definition {
  const described: Definition = {
    name: options.name,
    title: options.title,
    description: options.description,
    inputSchema: toJsonSchema(options.inputSchema, 'input'),
    outputSchema: toJsonSchema(options.outputSchema, 'output'),
    annotations: options.annotations,
    exposedTo: options.exposedTo,
  }
  if (matches(described, previous)) return previous!

  checkIdentity(described)
  // A value that JSON rewrites, such as a Date, matches only once it is copied.
  const copy = JSON.parse(JSON.stringify(described)) as Definition
  return matches(copy, previous) ? previous! : copy
}
