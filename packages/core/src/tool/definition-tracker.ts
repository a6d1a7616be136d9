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

/** Keeps `tool.definition` up to date, and knows what is wrong with it. */
export class DefinitionTracker {
  readonly #tool: Defined
  #optionsError: Error | undefined
  /** What the validator found in the definition, or that it did not load. */
  #problem: SchemaProblem | undefined
  #preloaded: Definition | undefined

  constructor(tool: Defined) {
    this.#tool = tool
  }

  /** Reads the options afresh. Returns whether the definition or the error is another. */
  refresh(): boolean {
    const tool = this.#tool
    const before = tool.definition ?? this.#optionsError
    try {
      tool.definition = define(tool.settings(), tool.definition)
      this.#optionsError = undefined
    } catch (error) {
      tool.definition = undefined
      const text = errorText(error)
      // A new error on each update would make a component that shows it render for ever.
      if (text !== this.#optionsError?.message) this.#optionsError = new Error(text)
    }
    const hasChanged = (tool.definition ?? this.#optionsError) !== before
    if (hasChanged) this.#problem = undefined
    return hasChanged
  }

  /** Why the tool cannot be offered, if there is such a reason. */
  error(): Error | undefined {
    if (!this.#tool.definition) this.refresh()
    return this.#problem?.isFinal ? this.#problem.error : this.#optionsError
  }

  /** Fetches the validator for a tool that a host lists. Returns why an earlier fetch failed, if so. */
  preload(): Error | undefined {
    const { options, definition } = this.#tool
    if (definition && definition !== this.#preloaded) {
      this.#preloaded = definition
      preloadSchemas(options, definition, this.onCompiled(definition))
    }
    return this.#problem?.error
  }

  /** Rejects with what the caller reads. */
  async checkArguments(input: unknown): Promise<Prepared> {
    const { options, definition } = this.#tool
    if (!definition) throw this.#optionsError
    const checked = await checkArguments(options, definition, input, this.onCompiled(definition))
    return { ...checked, isStale: () => this.#tool.definition !== definition }
  }

  /** The function that hears what the validator found in `definition`. */
  onCompiled(definition: Definition | undefined): (found?: SchemaProblem) => void {
    return (found) => {
      if (definition !== this.#tool.definition || found?.isFinal === this.#problem?.isFinal) return
      this.#problem = found
      this.#tool.sync()
    }
  }
}
