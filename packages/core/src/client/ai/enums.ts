// Gemini is reported to reject a whole request for an empty string among a parameter's choices,
// which is what the placeholder of a `<select>` puts there.
import { mapSchemas } from '../../schema/compact.js'
import { isObject } from '../../values/is-object.js'

const isEmptyChoice = (choice: unknown) =>
  choice === '' || (isObject(choice) && choice.const === '')

/** A copy without the empty choice. The page still takes it. */
export function withoutEmptyChoices(schema: object): Record<string, unknown> {
  return mapSchemas(schema, (copy) => {
    for (const keyword of ['enum', 'oneOf', 'anyOf']) {
      const choices = copy[keyword]
      if (!Array.isArray(choices) || !choices.some(isEmptyChoice)) continue
      const others = choices.filter((choice) => !isEmptyChoice(choice))
      // No provider takes an empty list either.
      if (others.length) copy[keyword] = others
      else delete copy[keyword]
    }
    return copy
  })
}
