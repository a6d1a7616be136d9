// An app's error may quote a field's value, or all of them. This takes the private ones out.
import type { Control } from '../controls/types.js'
import type { FilledTool } from '../filled-tool.js'
import { heldAt, pathsIn } from '../paths.js'
import { entriesIn } from './contents.js'
import { namedControls } from './keys.js'
import { isOmitted } from './omit.js'
import { privateControls } from './privacy.js'

/** A shorter text, such as the `1` of a hidden field, would match words that have nothing to do with it. */
const MIN_SECRET_LENGTH = 3
const MIN_OTHER_LENGTH = 8

const textsIn = (value: unknown): string[] =>
  pathsIn([value]).flatMap(([, part]) => (/string|number/.test(typeof part) ? `${part}` : []))

/** The private values that the form holds now. */
function privateTexts(tool: FilledTool): string[] {
  const { form, options, secrets } = tool
  const { library, omit = [] } = options
  const controls = privateControls(tool).map(([, control]) => control)
  const isHiddenInput = (control: Control) => control.matches('input[type=hidden]')
  const omitted = omit.length
    ? [...namedControls(form, options)].filter(([key]) => isOmitted(key, omit))
    : []
  // A library keeps the values of a step that has left the page.
  const heldBy = (names: Iterable<string>) =>
    library ? [...names].flatMap((name) => textsIn(heldAt(library, name))) : []

  const secret = [...entriesIn(controls.filter((one) => !isHiddenInput(one))), ...heldBy(secrets)]
  const others = [
    ...entriesIn([...controls.filter(isHiddenInput), ...omitted.flatMap(([, group]) => group)]),
    ...heldBy(omit),
  ]
  return [
    ...secret.filter(({ length }) => length >= MIN_SECRET_LENGTH),
    ...others.filter(({ length }) => length >= MIN_OTHER_LENGTH),
  ]
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** As it is, and as it would be in JSON, in an address or in a form's body. */
function patternsOf(text: string): string[] {
  const inBody = `${new URLSearchParams({ '': text })}`.slice(1)
  const spellings = [text, JSON.stringify(text).slice(1, -1), inBody, inBody.replaceAll('+', '%20')]
  const isShort = text.length < MIN_OTHER_LENGTH
  return spellings.map((one) =>
    isShort ? `(?<![a-z\\d])${escaped(one)}(?![a-z\\d])` : escaped(one),
  )
}

export class Redaction {
  private readonly texts = new Set<string>()
  private readonly known: Set<string>

  /** What the agent has `sent` is no secret to it. */
  constructor(
    private readonly tool: FilledTool,
    sent?: unknown,
  ) {
    this.known = new Set(textsIn(sent))
    this.collect()
  }

  /** Call it at the submit too, since a page may clear its form before the error comes. */
  collect(): void {
    for (const text of privateTexts(this.tool)) if (!this.known.has(text)) this.texts.add(text)
  }

  /** A copy of a JSON value without the private texts, or the value itself if it has none. */
  apply<Value>(value: Value): Value {
    if (!this.texts.size || value === undefined) return value
    const json = JSON.stringify(value)
    // The longest first, since one secret may have another in it.
    const patterns = [...this.texts]
      .filter(({ length }) => length <= json.length)
      .sort((a, b) => b.length - a.length)
      .flatMap(patternsOf)
    if (!patterns.length) return value
    const secrets = RegExp(patterns.join('|'), 'g')
    // A block's `type` must stay, even if someone's password is "text".
    const redacted = JSON.parse(json, (key, part) =>
      typeof part === 'string' && key !== 'type' ? part.replace(secrets, '(private)') : part,
    )
    return JSON.stringify(redacted) === json ? value : redacted
  }
}
