// Makes a write safe to try again: each try at one thing sends the same key.

export interface Attempt {
  /** What is meant, such as "order for Corner Books". */
  name: string
  details: object
  /** It sets a value, so a try with other details is a new attempt and no mistake. */
  isReplaceable?: boolean
}

/** An agent that cancels never hears the success, and Chromium 150 does not tell the page so. */
const REPEAT_MS = 60_000
const lastSaved = new Map<string, { details: string; time: number }>()

export function wasJustSaved({ name, details }: Attempt): boolean {
  const last = lastSaved.get(name)
  return last?.details === JSON.stringify(details) && Date.now() - last.time < REPEAT_MS
}

/** Keys are stored, so that they outlast a closed form and a reload. */
function earlierTry(name: string): { key: string; details: string } | null {
  return JSON.parse(sessionStorage.getItem(name) ?? 'null')
}

/** Returns the try's key. */
export function beginTry(attempt: Attempt): string {
  const details = JSON.stringify(attempt.details)
  const earlier = earlierTry(attempt.name)
  const goesOn = earlier && (earlier.details === details || !attempt.isReplaceable)
  const key = goesOn ? earlier.key : crypto.getRandomValues(new Uint32Array(4)).join('-')
  sessionStorage.setItem(attempt.name, JSON.stringify({ key, details }))
  lastSaved.delete(attempt.name)
  return key
}

export function endAttempt({ name, details }: Attempt, key: string, isSaved: boolean) {
  // A late reply must not end the attempt that has replaced its own.
  if (earlierTry(name)?.key !== key) return
  sessionStorage.removeItem(name)
  if (isSaved) lastSaved.set(name, { details: JSON.stringify(details), time: Date.now() })
}
