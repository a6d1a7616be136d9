// Orders what happens on the page, such as which of two tools started first.

let latest = 0
let backdated: number | undefined

/** A number above all that it gave before. */
export function tick(): number {
  return backdated ?? ++latest
}

/** Runs `action` as if at the moment `time`. */
export function asOf(time: number, action: () => void): void {
  backdated = time
  try {
    action()
  } finally {
    backdated = undefined
  }
}
