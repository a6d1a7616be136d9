import type { Prepared } from '../call/call.js'
import {
  checkArguments,
  preloadSchemas,
  type SchemaProblem,
  type Schemas,
} from '../schema/arguments.js'
import type { Definition, ToolSettings } from '../types/tool.js'
import { errorText } from '../values/errors.js'
import type { FlatJson } from './comparison.js'
import { define } from './definition.js'

interface Defined {
  readonly options: Schemas
  /** What the definition is made of. It may throw, to say why there is none. */
  settings(): ToolSettings
  /** Hears that the validator has found a problem, or got over it. */
  sync(): void
}

/** Keeps a tool's definition up to date, and knows what is wrong with it. */
export class DefinitionTracker {
  /** Missing while the options are bad. The same object until an agent would see a difference. */
  definition: Definition | undefined
  private readonly written: FlatJson = []
  private optionsError: Error | undefined
  /** What the validator found in the definition, or that it did not load. */
  private problem: SchemaProblem | undefined
  private preloaded: Definition | undefined

  constructor(private readonly tool: Defined) {}

  /** Reads the options afresh. Returns whether the definition or the error is another. */
  refresh(): boolean {
    const before = this.definition ?? this.optionsError
    try {
      this.definition = define(this.tool.settings(), this.definition, this.written)
      this.optionsError = undefined
    } catch (error) {
      const message = errorText(error)
      this.definition = undefined
      // A new error on each update would make a component that shows it render for ever.
      if (message !== this.optionsError?.message) this.optionsError = new Error(message)
    }
    const hasChanged = (this.definition ?? this.optionsError) !== before
    if (hasChanged) this.problem = undefined
    return hasChanged
  }

  /** Why the tool cannot be offered, if there is such a reason. */
  error(): Error | undefined {
    if (!this.definition) this.refresh()
    return this.problem?.isFinal ? this.problem.error : this.optionsError
  }

  /** Fetches the validator for a tool that a host lists. Returns why an earlier fetch failed, if so. */
  preload(): Error | undefined {
    const { definition } = this
    if (definition && definition !== this.preloaded) {
      this.preloaded = definition
      preloadSchemas(this.tool.options, definition, (found) => this.onCompiled(definition, found))
    }
    return this.problem?.error
  }

  /** Rejects with what the caller reads. */
  async checkArguments(input: unknown, schemas = this.tool.options): Promise<Prepared> {
    const { definition } = this
    if (!definition) throw this.optionsError
    const checked = await checkArguments(schemas, definition, input, (found) =>
      this.onCompiled(definition, found),
    )
    return { ...checked, isStale: () => this.definition !== definition }
  }

  private onCompiled(definition: Definition, found: SchemaProblem | undefined) {
    if (definition !== this.definition || found?.isFinal === this.problem?.isFinal) return
    this.problem = found
    this.tool.sync()
  }
}
