// The validator compiles a pattern with the `u` flag, which refuses much that people write.

const TOKENS = /\\[pPu]\{[^}]*\}|\\k<[^>]*>|\[(?:\\.|[^\]\\])*\]|\\.|\{\d+(?:,\d*)?\}|[{}\]]/gsu
/** In a class: a hyphen beside a set such as `\w`, which cannot make a range; or an escape. */
const CLASS_TOKENS = /(\\[dDsSwW]|\\[pP]\{[^}]*\})-?|-(?=\\[dDsSwWpP])|\\./gsu
/** The anchors of Python, Ruby and PHP. */
const ANCHORS: Record<string, string> = { '\\A': '^', '\\Z': '$', '\\z': '$' }

/** `\-`, `\_` and their like mean the character itself. */
function plainEscape(token: string): string {
  return /^\\[^a-zA-Z\d]$/u.test(token) ? `\\u{${token.codePointAt(1)!.toString(16)}}` : token
}

function rewriteInClass(token: string, set: string | undefined): string {
  if (token === '-') return '\\-'
  return set && set !== token ? `${set}\\-` : plainEscape(token)
}

function rewrite(token: string): string {
  if (token.length === 1) return `\\${token}`
  if (token.startsWith('[')) return token.replace(CLASS_TOKENS, rewriteInClass)
  return ANCHORS[token] ?? plainEscape(token)
}

/** A pattern with the same meaning that is valid with the `u` flag. Throws if there is none. */
export function toUnicodePattern(pattern: string): string {
  try {
    RegExp(pattern, 'u')
    return pattern
  } catch (error) {
    // JavaScript would read a POSIX class as its letters.
    if (/\[:[a-z]+:\]/.test(pattern)) throw error
    const rewritten = pattern.replace(TOKENS, rewrite)
    RegExp(rewritten, 'u')
    return rewritten
  }
}
