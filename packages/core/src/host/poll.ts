const INTERVAL_MS = 500

/** Each check, with the number of runs that it has left. */
const checks = new Map<() => void, number>()
let timer: ReturnType<typeof setInterval> | undefined

/** Runs `check` twice a second, for at least `duration` milliseconds. All checks share one timer. */
export function startPolling(check: () => void, duration: number): void {
  if (!checks.size) {
    timer = setInterval(() => {
      // A copy, since a check may stop and start itself again.
      new Map(checks).forEach((left, due) => {
        if (!checks.has(due)) return
        checks.set(due, left - 1)
        due()
        if (left < 2) stopPolling(due)
      })
    }, INTERVAL_MS)
  }
  // The timer may be about to fire, so the first run covers no time.
  if (!checks.has(check)) checks.set(check, duration / INTERVAL_MS + 1)
}

export function stopPolling(check: () => void): void {
  if (checks.delete(check) && !checks.size) clearInterval(timer)
}
