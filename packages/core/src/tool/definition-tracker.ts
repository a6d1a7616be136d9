import type { Prepared } from '../call/call.js'
import {
  checkArguments,
  preloadSchemas,
  type SchemaProblem,
  type Schemas,
} from '../schema/arguments.js'
import type { Definition, ToolSettings } from '../types/tool.js'
import { errorText } from '../values/errors.js'
import { define } from './definition.js'

interface Defined {
  readonly options: Schemas
  definition?: Definition | undefined
  settings(): ToolSettings
  /** Hears that the validator has found a problem, or got over it. */
  sync(): void
}

export interface DefinitionTracker {
  /** Reads the options afresh. Returns whether the definition or the error is another. */
  refresh(): boolean
  /** Why the tool cannot be offered, if there is such a reason. */
  error(): Error | undefined
  /** Fetches the validator for a tool that a host lists. Returns why an earlier fetch failed, if so. */
  preload(): Error | undefined
  /** Rejects with what the caller reads. */
  checkArguments(input: unknown): Promise<Prepared>
  /** For a form, which checks its calls itself. The function hears what the validator found. */
  onCompiled(definition: Definition | undefined): (found?: SchemaProblem) => void
}

/** Keeps `tool.definition` up to date, and knows what is wrong with it. */
export function trackDefinition(tool: Defined): DefinitionTracker {
  let optionsError: Error | undefined
  /** What the validator found in the definition, or that it did not load. */
  let problem: SchemaProblem | undefined
  let preloaded: Definition | undefined

  function refresh() {
    const before = tool.definition ?? optionsError
    try {
      tool.definition = define(tool.settings(), tool.definition)
      optionsError = undefined
    } catch (error) {
      tool.definition = undefined
      // A new error on each update would make a component that shows it render for ever.
      if (errorText(error) !== optionsError?.message) optionsError = new Error(errorText(error))
    }
    const hasChanged = (tool.definition ?? optionsError) !== before
    if (hasChanged) problem = undefined
    return hasChanged
  }

  const onCompiled = (definition: Definition | undefined) => (found?: SchemaProblem) => {
    if (definition !== tool.definition || found?.isFinal === problem?.isFinal) return
    problem = found
    tool.sync()
  }

  return {
    refresh,
    onCompiled,
    error() {
      if (!tool.definition) refresh()
      return problem?.isFinal ? problem.error : optionsError
    },
    preload() {
      if (tool.definition && tool.definition !== preloaded) {
        preloaded = tool.definition
        preloadSchemas(tool.options, preloaded, onCompiled(preloaded))
      }
      return problem?.error
    },
    async checkArguments(input) {
      const { definition } = tool
      if (!definition) throw optionsError
      const checked = await checkArguments(tool.options, definition, input, onCompiled(definition))
      return { ...checked, isStale: () => tool.definition !== definition }
    },
  }
}
