const INTERVAL_MS = 500

/** Each check, with the number of runs that it has left. */
const checks = new Map<() => void, number>()
let timer: ReturnType<typeof setInterval> | undefined

/** Runs `check` twice a second, `times` times. All checks share one timer. */
export function startPolling(check: () => void, times: number): void {
  if (!checks.size) {
    timer = setInterval(() => {
      checks.forEach((left, due) => {
        if (left > 1) checks.set(due, left - 1)
        else stopPolling(due)
        due()
      })
    }, INTERVAL_MS)
  }
  if (!checks.has(check)) checks.set(check, times)
}

export function stopPolling(check: () => void): void {
  if (checks.delete(check) && !checks.size) clearInterval(timer)
}
