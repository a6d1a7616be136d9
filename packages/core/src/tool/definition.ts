import { publishInput, publishOutput } from '../schema/convert.js'
import type { Definition, ToolSettings } from '../types/tool.js'
import { matches } from './comparison.js'

/** Returns an error that says what is wrong with `name`, or `null` if browsers accept it. */
export function validateToolName(name: unknown): Error | null {
  return typeof name === 'string' && /^[\w.-]{1,128}$/.test(name)
    ? null
    : new Error(`Tool name "${String(name)}" must be 1-128 of A-Z a-z 0-9 _ - .`)
}

/** Throws for a bad name or description. */
function checkIdentity({ name, description }: Definition): void {
  const error = validateToolName(name)
  if (error) throw error
  if (!description?.trim?.()) throw new Error(`Tool "${name}" must have a description.`)
}

/**
 * The definition that `options` describe: `previous` itself if nothing differs. Throws for bad
 * options. It reads every part of them, so that Vue and Svelte track changes made in place.
 */
export function define(options: ToolSettings, previous?: Definition): Definition {
  const described: Definition = {
    name: options.name,
    title: options.title,
    description: options.description,
    inputSchema: publishInput(options.inputSchema),
    outputSchema: publishOutput(options.outputSchema, options.resultFormat),
    annotations: options.annotations,
    exposedTo: options.exposedTo,
  }
  if (previous && matches(described, previous)) return previous

  checkIdentity(described)
  const copy = JSON.parse(JSON.stringify(described)) as Definition
  return previous && matches(copy, previous) ? previous : copy
}
