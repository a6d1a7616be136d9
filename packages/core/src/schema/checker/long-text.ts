// Keeps long text from regular expressions that would hang on it, or run out of stack.
import { format } from '@cfworker/json-schema'
import { partsOf, possiblePartsOf, type Rule } from './rule.js'

/** What may stand anywhere in a path, a query or a fragment. */
const PLAIN_IN_URI = /[\w.~!$&'()*+,;=:@/?-]+|%[\da-f]{2}/gi
/** Past any real scheme and host, and far short of what overflows the stack. */
const URI_HEAD = 50_000

/** As valid as `uri`, since past its head it loses only what cannot make it invalid. */
function shortenUri(uri: string): string {
  return uri.replace(PLAIN_IN_URI, (plain, at) => (at < URI_HEAD ? plain.slice(0, URI_HEAD) : ''))
}

// Under names of our own, since the app may use the validator too.
for (const name of ['uri', 'uri-reference']) {
  format[`webmcp:${name}`] = (text) => format[name]!(shortenUri(text))
}

/** The validator's name for a format. Its own pattern for `url` can backtrack for minutes. */
export function readFormat(name: string): string {
  return name.replace(/^url$/, 'uri').replace(/^uri(-reference)?$/, 'webmcp:$&')
}

export const writtenFormat = (rule: Rule) => rule.format!.replace('webmcp:', '')

/** Changes `rule` so that text over its `maxLength` fails by that alone, and meets no pattern. */
export function checkLengthFirst(rule: Rule): void {
  const maxLength = Math.min(...partsOf(rule).map((part) => part.maxLength ?? Infinity))
  if (maxLength === Infinity) return
  if (!possiblePartsOf(rule).some((part) => part.pattern ?? part.format)) return

  const guarded = { ...rule }
  for (const keyword of Object.keys(rule)) delete rule[keyword]
  rule.guarded = guarded
  rule.if = { maxLength }
  // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's keyword
  rule.then = guarded
  rule.else = { maxLength }
}
