// Reads text as JSON, but only where `JSON.parse` loses nothing.

/** A string, a number or a colon, in valid JSON. */
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|:/g

function significantDigits(number: string): string {
  const digits = number.replace(/e.*|\D/gi, '')
  return /[1-9](?:\d*[1-9])?/.exec(digits)?.[0] ?? ''
}

function isExact(token: string): boolean {
  if (token.length <= 15 && !/e/i.test(token)) return true
  const number = Number(token)
  // A long run of digits is an id, whose neighbours would share its number.
  const isInRange = /e/i.test(token) ? isFinite(number) : Math.abs(number) < 2 ** 53
  return isInRange && significantDigits(token) === significantDigits(String(number))
}

const tokensOf = (json: string): string[] => json.match(TOKENS) ?? []
const countKeys = (tokens: string[]) => tokens.filter((token) => token === ':').length

/** `undefined` if `text` is no JSON, has a number that would be rounded, or repeats a key. */
export function parseExactly(text: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    return undefined
  }
  const tokens = tokensOf(text)
  const keepsNumbers = tokens.every((token) => /^[":]/.test(token) || isExact(token))
  const keys = countKeys(tokens)
  const keepsKeys = keys < 2 || keys === countKeys(tokensOf(JSON.stringify(value)))
  return keepsNumbers && keepsKeys ? value : undefined
}
