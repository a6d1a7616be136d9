import { follows, sortedJson, trace, type Outline } from './comparison.js'
import { publishInput, publishOutput } from '../schema/convert.js'
import type { ToolSettings } from './types.js'

/** All that an agent can see of a tool, as JSON that the app holds no reference to. */
export type Definition = Pick<
  ToolSettings,
  'name' | 'title' | 'description' | 'annotations' | 'exposedTo'
> & { inputSchema?: object | undefined; outputSchema?: object | undefined }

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

/**
 * The definition that `options` describe: `previous` itself if nothing differs. Throws for bad
 * options. It reads every part of them, so that Vue and Svelte track changes made in place.
 * `outline` is the caller's to keep: it remembers how the app wrote `previous`.
 */
export function define(
  options: ToolSettings,
  previous: Definition | undefined,
  outline: Outline,
): Definition {
  const described: Definition = {
    name: options.name,
    title: options.title,
    description: options.description,
    inputSchema: publishInput(options.inputSchema),
    outputSchema: publishOutput(options.outputSchema, options.resultFormat),
    annotations: options.annotations,
    exposedTo: options.exposedTo,
  }
  if (previous && follows(described, outline)) return previous

  checkIdentity(described)
  const copy = JSON.parse(JSON.stringify(described)) as Definition
  outline.length = 0
  trace(described, outline)
  return previous && sortedJson(copy) === sortedJson(previous) ? previous : copy
}
