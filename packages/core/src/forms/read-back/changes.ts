// What a form sends besides the agent's values, or in their place. The answer tells all of it.
import { asArgument, entriesIn, valueOf } from '../describe/contents.js'
import { isHidden, kindOf, type Controls } from '../describe/fields.js'
import { isSameText } from '../describe/locks.js'
import { isDeclared, privacyOf } from '../describe/privacy.js'
import type { Filling } from '../fill/fields.js'
import type { FilledTool } from '../filled-tool.js'
import { copy, heldAt, isPlain, isSame, isWithin, stepsOf, toPath, valueAt } from '../paths.js'
import { withValueAt, type Entries } from '../paths.js'
import { findLosses, isPrivateLoss, quote } from './read-back.js'
import { isIdentical } from './same-meaning.js'

/** Together these stay near the 1,500 characters that Chrome recommends for an output. */
const MAX_QUOTED_FIELDS = 12
const MAX_VALUE_LENGTH = 120

/** What each field became, as the agent may read it. */
export type Changes = Map<string, string>

type Leaf = [path: string, value: unknown]

/** A list counts as one value, unless `hasRows` says that the agent has filled its rows. */
function leavesIn(values: object, hasRows: (path: string) => boolean, prefix = ''): Leaf[] {
  return Object.entries(values).flatMap(([key, value]): Leaf[] =>
    isPlain(value) || (Array.isArray(value) && value.some(isPlain) && hasRows(prefix + key))
      ? leavesIn(value, hasRows, `${prefix}${key}.`)
      : [[prefix + key, value]],
  )
}

/** The library's values that are neither the agent's nor as they were. They need have no field. */
function changedValues({ options, schema, sent, expectations }: Filling, before: Entries): Leaf[] {
  const { library } = options
  const keys = Object.keys(schema?.properties ?? {})
  const held = Object.fromEntries(keys.map((key) => [key, heldAt(library!, key)]))
  // The agent may have moved rows, whose other keys have then not changed.
  const filled = expectations.reduce((all, one) => withValueAt(all, one.name, one.sent), before)
  const sentAt = (path: string) => sent[path] ?? valueAt(sent, path)
  const isSent = (path: string) => {
    const steps = stepsOf(path)
    // The library may hold an object for one of the agent's values, such as a whole option.
    return steps.some((_, at) => {
      const value = sentAt(steps.slice(0, at + 1).join('.'))
      return value !== undefined && (at === steps.length - 1 || typeof value !== 'object')
    })
  }
  return leavesIn(held, (path) => !!sentAt(path)).filter(
    ([path, value]) => !isSent(path) && !isIdentical(before[path] ?? valueAt(filled, path), value),
  )
}

function changedFields({ live, before, expectations }: Filling): Leaf[] {
  const named = new Set(expectations.map(({ name }) => name))
  live.read()
  return [...live.named].flatMap(([name, all]): Leaf[] => {
    if (named.has(name)) return []
    const old = entriesIn(live.atStart.named.get(name), (one) => before.get(one)!.content)
    if (isSameText(old, entriesIn(all))) return []
    const controls = all.filter((one) => !isHidden(one)) as Controls
    if (!controls.length) return []
    const field = { kind: kindOf(controls)!, controls }
    return [[name, field.kind ? asArgument(field, valueOf(field)) : entriesIn(controls)]]
  })
}

/** All that a form's library holds, also outside the schema. */
export function readAllValues({ options: { library } }: FilledTool): Entries {
  return Object.fromEntries(library?.keys?.().map((key) => [key, heldAt(library, key)]) ?? [])
}

/** The library's keys that have changed, and that neither the schema nor a field shows. */
function changedUnseen(tool: FilledTool, { live, sent }: Filling, before: Entries): string[] {
  const shown = [...live.named.keys(), ...Object.keys({ ...tool.schema?.properties, ...sent })]
  const keys = new Set(shown.map((name) => stepsOf(name)[0]))
  const now = readAllValues(tool)
  return Object.keys(now).filter((key) => !keys.has(key) && !isIdentical(before[key], now[key]))
}

/** The fields that the agent did not name, and that are not as they were before its call. */
export function findOtherChanges(tool: FilledTool, filling: Filling, heldBefore: Entries): Changes {
  const { library } = tool.options
  const isInLibrary = (name: string) => !!library && !!tool.schema && isDeclared(tool.schema, name)
  const isInSentList = (name: string) =>
    filling.expectations.some((expected) => isWithin(name, expected.name))
  const changed = [
    ...(library && tool.schema ? changedValues(filling, heldBefore) : []),
    ...changedFields(filling).filter(([name]) => !isInLibrary(name) && !isInSentList(name)),
  ]
  const changes: Changes = new Map()
  const unseen = changedUnseen(tool, filling, heldBefore)
  if (!changed.length && !unseen.length) return changes

  const isPrivate = privacyOf(tool)
  const isSecret = privacyOf({ ...tool, schema: undefined })
  for (const [name, value] of changed) {
    if (isSecret(name, value)) continue
    const told = copy(value, (path, part) => !isPrivate(path, part), `${name}.`)
    // A library's value that its schema leaves out is not for agents to read.
    changes.set(name, quote(isPrivate(name, value) ? '(private)' : told, MAX_VALUE_LENGTH))
  }
  for (const key of unseen)
    if (!isSecret(key)) changes.set(key, quote('(private)', MAX_VALUE_LENGTH))
  return changes
}

/** The agent's values that the form no longer has. Only a form that has waited gets that far. */
export function findReplacedValues(tool: FilledTool, filling: Filling, data: FormData): Changes {
  const changes: Changes = new Map()
  const losses = findLosses(filling.expectations, data)
  if (!losses.length) return changes

  const isPrivate = privacyOf(tool)
  for (const loss of losses) {
    const { expected, held } = loss
    // A field that has left the page, as a wizard's earlier step does, has not become anything.
    if (held === undefined && isSame(expected.read(undefined), [undefined])) continue
    const told = isPrivateLoss(loss, isPrivate) ? '(private)' : held
    changes.set(loss.name, quote(told, MAX_VALUE_LENGTH))
  }
  return changes
}

function listed(heading: string, changes: [string, string][]): string[] {
  if (!changes.length) return []
  const lines = changes.slice(0, MAX_QUOTED_FIELDS).map(([name, told]) => `${name}: ${told}`)
  const others = changes.slice(MAX_QUOTED_FIELDS).map(([name]) => name)
  return [heading, ...lines, ...(others.length ? [`and also ${others.join(', ')}`] : [])]
}

export interface AllChanges {
  /** Other fields, when the fill had ended. */
  afterFill: Changes
  /** Other fields, at the submit. */
  others: Changes
  replaced: Changes
  /** The fields that had input while the form waited. */
  typedIn: Set<string>
}

export function describeChanges({ afterFill, others, replaced, typedIn }: AllChanges) {
  const isTyped = ([name]: [string, string]) =>
    [...typedIn].some((typed) => isWithin(toPath(typed), name))
  const isFromFill = ([name, told]: [string, string]) => afterFill.get(name) === told
  const later = [...others].filter((change) => !isFromFill(change))
  // What the person types into a field of their own choice is theirs, so only its name is told.
  const persons = later.filter(isTyped).map(([name]) => name)

  const lines = [
    ...listed('The page changed these fields, which became:', [...others].filter(isFromFill)),
    ...listed(
      'While the form waited, these fields changed, and became:',
      [...replaced, ...later].filter((change) => !isTyped(change)),
    ),
    ...listed('The person changed these values, which became:', [...replaced].filter(isTyped)),
    ...(persons.length ? [`The person also edited ${persons.join(', ')}.`] : []),
  ]
  return lines.join('\n') || undefined
}
