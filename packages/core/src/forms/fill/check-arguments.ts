// All that can be known of an agent's arguments before any field changes.
import { FieldRefusal } from '../field-error.js'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { checkValue, findMismatch, NO_FIELD, WrongKind } from './check-value.js'
import { asArgument } from '../describe/contents.js'
import { disabledNames, toField } from '../describe/fields.js'
import { namedControls, toKey } from '../describe/keys.js'
import { changedLocks } from '../describe/locks.js'
import { holdsOmitted, isOmitted } from '../describe/omit.js'
import { withoutFields } from '../describe/properties.js'
import { validates } from '../describe/validity.js'
import { heldAt, isPlain, pathsIn, stepsOf, valueAt, withValueAt, type Entries } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import { hasOwnSpelling } from '../spelling/spell.js'
import { cleanArguments } from './clean-arguments.js'
import { declaredIn, withoutDefaults } from './declared-arguments.js'

export interface FormArguments {
  /** What the schema made of the values, without the defaults that it added. */
  args: Entries
  /** The values before any transform, without those that the schema does not declare. */
  sent: Entries
}

function refuseOmitted(given: unknown, omit: readonly string[]) {
  const paths = omit.length ? pathsIn(given).filter(([, value]) => value !== undefined) : []
  // To send `null` for an object would clear all of its fields.
  const omitted = omit.filter((name) =>
    paths.some(
      ([path, value]) => isOmitted(path, [name]) || (value === null && holdsOmitted(path, name)),
    ),
  )
  if (omitted.length) throw new FieldRefusal(omitted.map((name) => [name, NO_FIELD]))
}

/** By the app's own schema. The published one shows the form as it is now, which a call may change. */
async function checkBySchema(
  { form, options, schema: whole, check }: FilledTool,
  input: Entries,
): Promise<FormArguments> {
  const { inputSchema, library, omit = [] } = options
  const notOffered = library ? [...omit, ...disabledNames(form, options)] : omit
  const leftOut = notOffered.filter((name) => valueAt(input, name) === undefined)
  // A copy, since the validator remembers each schema and the app may change its own in place.
  const json = JSON.parse(JSON.stringify(withoutFields(whole!, leftOut)))
  const standard = (inputSchema as Partial<StandardSchemaV1>)['~standard']
  /** The input once it has been repaired. */
  let accepted: unknown

  // A library's schema cannot lose a field, so it gets the form's values for those left out.
  const validate: StandardSchemaV1.Props['validate'] = async (value) => {
    let completed = value
    for (const name of library ? leftOut : []) {
      const [key = ''] = stepsOf(name)
      if (key === name || isPlain(valueAt(value, key))) {
        completed = withValueAt(completed, name, heldAt(library!, name))
      }
    }
    const result = await standard!.validate(completed)
    const issues = result.issues?.filter(({ path = [] }) => {
      const name = path.map((step) => (typeof step === 'object' ? step.key : step)).join('.')
      return !isOmitted(name, leftOut)
    })
    if (issues?.length) return { issues }
    accepted = value
    return result.issues ? { value } : result
  }

  const clean = cleanArguments(input, json, namedControls(form, options), !!options.fill)
  const args = await check(standard?.validate ? { '~standard': { validate } } : json, json, clean)
  // Again, since an object that came as JSON text has only now been read.
  refuseOmitted(accepted ?? args, omit)
  const sent = declaredIn(json, accepted ?? args) as Entries
  return { args: accepted ? (withoutDefaults(whole, args, accepted) as Entries) : sent, sent }
}

/** A value that does not suit its field now may do so in its turn, once another has changed the form. */
function checkByFields({ form, options }: FilledTool, given: Entries): FormArguments {
  const hasOwnFill = !!options.fill
  const groups = namedControls(form, options)
  const isValidated = validates(form)
  // An agent may send the label that a key was made of.
  const keyFor = (name: string) =>
    !groups.has(name) && groups.has(toKey(name)) && !(toKey(name) in given) ? toKey(name) : name
  const named = Object.entries(given)
    .filter(([, value]) => value != null)
    .map(([name, value]): [string, unknown] => [keyFor(name), value])
  refuseOmitted(Object.fromEntries(named), options.omit ?? [])
  const fieldOf = (name: string) => toField(groups.get(name))
  const mayChange =
    !hasOwnFill && named.some(([name, value]) => !findMismatch(fieldOf(name), value, isValidated))

  const issues = named.flatMap(([name, value]) => {
    // Styles are slow to read, and a field's kind does not depend on them.
    const field = mayChange ? toField(groups.get(name), () => false) : fieldOf(name)
    const mismatch = findMismatch(field, value, isValidated)
    return mismatch && (!mayChange || mismatch instanceof WrongKind)
      ? [[name, mismatch.message] as const]
      : []
  })
  if (issues.length) throw new FieldRefusal(issues)

  const asTaken = ([name, value]: [string, unknown]) => {
    const field = fieldOf(name)!
    // The app's own `fill` spells a number or a date itself.
    if (hasOwnSpelling(field)) return [name, String(value)] as const
    return [name, asArgument(field, checkValue(field, value, false))] as const
  }
  const sent = Object.fromEntries(hasOwnFill ? named.map(asTaken) : named)
  return { args: sent, sent }
}

/** Rejects with what the agent reads. */
export async function checkCall(tool: FilledTool, input: unknown): Promise<FormArguments> {
  const { form, options } = tool
  const { inputSchema, fill, omit = [] } = options
  const given = input as Entries
  refuseOmitted(given, omit)
  if (!inputSchema) return checkByFields(tool, given)

  const checked = await checkBySchema(tool, given)
  // The app's `fill` sets all at once, so no field has a turn at which to be judged.
  const issues = fill ? changedLocks(namedControls(form, options), checked.sent) : []
  if (issues.length) throw new FieldRefusal(issues)
  return checked
}
