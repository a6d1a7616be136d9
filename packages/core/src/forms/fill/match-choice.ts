// Finds the choice that an agent means, by its value or its label, in any letter case.
import type { Choice } from '../controls/types.js'
import { isPublic, titleOf } from '../describe/choices.js'

/** Of the list in a refusal, in characters. */
const MAX_LENGTH = 1000

const loosely = (text: string) => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase()

/** Each value, with the other texts that stand for it. */
export type Spellings = [value: string, ...labels: string[]][]

export const spellingsOf = (choices: Choice[]): Spellings =>
  choices.map((choice) => [choice.value, choice.label, titleOf(choice)])

/** The one value that `text` can mean. A value that is spelled exactly wins over another's label. */
export function matchChoice(text: string, spellings: Spellings): string | undefined {
  if (spellings.some(([value]) => value === text)) return text
  const wanted = loosely(text)
  // Radios need have no label, and nothing must not mean one of them.
  const isMeant = (one: string, at: number) => (at === 0 || one) && loosely(one) === wanted
  const meant = new Set(spellings.filter((texts) => texts.some(isMeant)).map(([value]) => value))
  return meant.size === 1 ? [...meant][0] : undefined
}

/** Ends the sentence that refuses `text`. Of a long list, the choices that are like it come first. */
export function describeChoices(text: string, choices: Choice[]): string {
  const lines = new Set<string>()
  for (const choice of choices.filter(isPublic)) {
    const title = titleOf(choice)
    lines.add(JSON.stringify(choice.value) + (title && title !== choice.value ? ` (${title})` : ''))
  }
  if (!lines.size) return 'is not one of the choices, which are private.'

  const all = [...lines]
  if (all.join(', ').length <= MAX_LENGTH) return `must be one of ${all.join(', ')}.`
  const start = loosely(text).slice(0, 3)
  const sorted = new Set([...all.filter((line) => loosely(line).includes(start)), ...all])
  let length = 0
  const told = [...sorted].filter((line) => (length += line.length + 2) <= MAX_LENGTH)
  return `must be one of ${told.join(', ')}, and ${all.length - told.length} more.`
}
