// What a form's options and fields make of its definition, or why they make none.
import { errorText } from '../call/errors.js'
import { preloadSchemas, type Trouble } from '../schema/arguments.js'
import type { Outline } from '../tool/comparison.js'
import { define, type Definition } from '../tool/definition.js'
import { isForm } from './dom.js'
import type { AnyFormOptions } from './types.js'

export interface Description {
  /** Missing while there is a `fault`. The same object until an agent would see a difference. */
  definition?: Definition | undefined
  fault?: Error | undefined
  /** The validator did not load. The form stays listed, since each call tries again. */
  warning?: Error | undefined
  update(options: AnyFormOptions, target: unknown, derived: object | undefined): void
  /** Fetches the validator of an `inputSchema`, once a host lists the form. */
  preload(options: AnyFormOptions): void
  onReadied(definition: Definition, trouble?: Trouble): void
}

/** `onTrouble` runs when what the validator has found changes. */
export function createDescription(onTrouble: () => void): Description {
  const outline: Outline = []
  let defined: Definition | undefined
  let preloaded: Definition | undefined
  let trouble: Trouble | undefined

  const description: Description = {
    update({ name, description: text, annotations, inputSchema }, target, derived) {
      let { fault } = description
      try {
        if (target && !isForm(target))
          throw new Error(`Tool "${name}" must be attached to a <form>.`)
        const settings = {
          name,
          description: text,
          annotations,
          inputSchema: inputSchema ?? derived,
        }
        const next = define(settings, defined, outline)
        if (next !== defined) trouble = undefined
        defined = next
        fault = trouble?.isFinal ? trouble.error : undefined
      } catch (error) {
        defined = trouble = undefined
        // A new error on each update would make a component that shows it render for ever.
        if (errorText(error) !== fault?.message) fault = new Error(errorText(error))
      }
      description.fault = fault
      description.warning = trouble?.error
      description.definition = fault ? undefined : defined
    },
    preload({ inputSchema }) {
      if (!defined || defined === preloaded) return
      preloaded = defined
      preloadSchemas({ inputSchema }, defined, description.onReadied)
    },
    onReadied(definition, found) {
      if (definition !== defined || found?.isFinal === trouble?.isFinal) return
      trouble = found
      onTrouble()
    },
  }
  return description
}
