// An address as an agent may read it: without the credentials that links and redirects carry.

export const MASK = '***'

const CREDENTIAL_NAME =
  /token|secret|passw(or)?d|signature|credential|sess(ion)?_?id|(api|access|private|reset|license)_?key|(auth|authorization|access|reset|login|invite|verification|confirmation|oob)_?code|saml(request|response)|^(code|key|pass|pin|session|auth|authorization)$|(^|_)(pwd|otp|jwt|sig|hmac|nonce|bearer)($|_)/
/** These name ordinary things too, as in `sort_key=name` or `ticket=42`, but never at such a length. */
const DOUBTFUL_NAME = /(key|code|hash|ticket|state|sid|invite|invitation)$/
const RANDOM_VALUE = /^(?=.*\d)[\w.~%+=-]{16,}$/
/** As in `/reset/MQ/4f1a…` or `/invitations/9c0e…`. */
const CREDENTIAL_PATH = /reset|password|verif|confirm|activat|invit|magic|token|unsubscribe/i
const JSON_WEB_TOKEN = /eyJ[\w-]+\.[\w-]+\.[\w-]*/g

function decode(text: string): string {
  return new URLSearchParams(`text=${text}`).get('text')!
}

function isCredential(name: string, value: string): boolean {
  const words = decode(name)
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W+/g, '_')
    .replace(/_$/, '')
    .toLowerCase()
  return CREDENTIAL_NAME.test(words) || (DOUBTFUL_NAME.test(words) && RANDOM_VALUE.test(value))
}

function maskValue(name: string, value: string): string {
  if (isCredential(name, value)) return MASK
  // It may be an address itself, as in `?next=/reset%3Ftoken%3D…`.
  const inner = decode(value)
  const masked = /[/=]/.test(inner) ? maskAddress(inner) : inner
  if (masked === inner) return value
  return inner === value ? masked : encodeURIComponent(masked)
}

function maskPath(path: string): string {
  const segments = path.split('/')
  const start = segments.findIndex((segment) => CREDENTIAL_PATH.test(segment))
  const isSecret = (segment: string, at: number) =>
    start >= 0 && at > start && RANDOM_VALUE.test(segment)
  return segments.map((segment, at) => (isSecret(segment, at) ? MASK : segment)).join('/')
}

/** `address`, whole or in part, with `***` for each credential. All else keeps its spelling. */
export function maskAddress(address: string): string {
  return address
    .replace(/^([a-z][\w+.-]*:)?\/\/[^/?#]*@/i, `$1//${MASK}@`)
    .replace(JSON_WEB_TOKEN, MASK)
    .replace(/(^|#)([^?#]*)/g, (_, start: string, path: string) => start + maskPath(path))
    .replace(
      /([?#&;])([^?#&;=]+)=([^#&]+)/g,
      (_, start: string, name: string, value: string) =>
        `${start}${name}=${maskValue(name, value)}`,
    )
}

/** The `url` options of `describePage`, oldest first. */
const readers = new Set<() => string>()

/** Has `currentAddress` give what `read` returns. Returns the function that stops. */
export function addAddressReader(read: () => string): () => void {
  if (globalThis.document) readers.add(read)
  return () => void readers.delete(read)
}

/** What agents are told of where the page is: by default its path, query and hash. */
export function currentAddress(): string {
  const read = [...readers].pop()
  if (!read) return maskAddress(location.pathname + location.search + location.hash)
  try {
    return String(read())
  } catch (error) {
    // The real address is no fallback: it may hold the very token that the app keeps out.
    console.error(error)
    return MASK
  }
}
