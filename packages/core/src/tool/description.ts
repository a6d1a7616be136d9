// Keeps a tool's definition, and what is wrong with it.
import type { Prepared } from '../call/call.js'
import { errorText } from '../call/errors.js'
import { checkArguments, preloadSchemas, type Trouble } from '../schema/arguments.js'
import type { Outline } from './comparison.js'
import { define, type Definition } from './definition.js'
import type { ToolSettings } from './types.js'

export interface Described {
  options: ToolSettings
  /** Missing while the options are bad. */
  definition?: Definition | undefined
  /** Hears that the lazy validator has found trouble, or got over it. */
  sync(): void
}

export interface Description {
  /** Reads the options afresh. Returns whether the definition or the fault is another. */
  refresh(): boolean
  /** Why the tool cannot be offered, if there is such a reason. */
  fault(): Error | undefined
  /** Fetches the validator for a tool that a host lists. Returns why an earlier fetch failed, if so. */
  preload(): Error | undefined
  /** Checks the arguments of a call. */
  prepare(input: unknown): Promise<Prepared>
}

export function createDescription(tool: Described): Description {
  const outline: Outline = []
  /** Why the options describe no tool. */
  let fault: Error | undefined
  /** What the lazy validator found in the definition, or that it did not load. */
  let trouble: Trouble | undefined
  let preloaded: Definition | undefined

  function refresh() {
    const before = tool.definition ?? fault
    try {
      tool.definition = define(tool.options, tool.definition, outline)
      fault = undefined
    } catch (error) {
      tool.definition = undefined
      // A new error on each update would make a component that shows it render for ever.
      if (errorText(error) !== fault?.message) fault = new Error(errorText(error))
    }
    const hasChanged = (tool.definition ?? fault) !== before
    if (hasChanged) trouble = undefined
    return hasChanged
  }

  function onReadied(definition: Definition, found?: Trouble) {
    if (definition !== tool.definition || found?.isFinal === trouble?.isFinal) return
    trouble = found
    tool.sync()
  }

  return {
    refresh,
    fault() {
      if (!tool.definition) refresh()
      return trouble?.isFinal ? trouble.error : fault
    },
    preload() {
      if (tool.definition && tool.definition !== preloaded) {
        preloaded = tool.definition
        preloadSchemas(tool.options, preloaded, onReadied)
      }
      return trouble?.error
    },
    async prepare(input) {
      const { definition } = tool
      if (!definition) throw fault
      const checked = await checkArguments(tool.options, definition, input, onReadied)
      return { ...checked, isStale: () => tool.definition !== definition }
    },
  }
}
