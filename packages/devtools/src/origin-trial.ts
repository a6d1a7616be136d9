// Whether an origin trial token would give the page's ordinary visitors a host. The developer's own
// browser has a flag or a polyfill, so nothing else shows that theirs has none.

/** A version byte, a signature and the payload's length come first. */
const PAYLOAD_START = 1 + 64 + 4

interface Token {
  origin: URL
  isSubdomain: boolean
  expiry: Date
}

/** Gives nothing for another trial's token, or for text that is no token. */
function readToken(text: string): Token | undefined {
  try {
    const { feature, origin, isSubdomain, expiry } = JSON.parse(atob(text).slice(PAYLOAD_START))
    if (feature !== 'WebMCP' || !Number.isFinite(expiry)) return
    return { origin: new URL(origin), isSubdomain: !!isSubdomain, expiry: new Date(expiry * 1000) }
  } catch {
    return
  }
}

function covers({ origin, isSubdomain }: Token, page: URL): boolean {
  if (origin.protocol !== page.protocol || origin.port !== page.port) return false
  return (
    origin.hostname === page.hostname ||
    (isSubdomain && page.hostname.endsWith(`.${origin.hostname}`))
  )
}

export type TrialVerdict =
  | { kind: 'missing' }
  | { kind: 'foreign'; origins: string[] }
  | { kind: 'expired' | 'valid'; expiry: Date }

/** It checks no signature. */
export function judgeTokens(texts: string[], page: URL): TrialVerdict {
  const tokens = texts.flatMap((text) => readToken(text) ?? [])
  const own = tokens.filter((token) => covers(token, page))
  if (!tokens.length) return { kind: 'missing' }
  if (!own.length) return { kind: 'foreign', origins: tokens.map(({ origin }) => origin.origin) }
  const expiry = new Date(Math.max(...own.map((token) => +token.expiry)))
  return { kind: +expiry > Date.now() ? 'valid' : 'expired', expiry }
}
