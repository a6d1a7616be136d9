export const AWAITING = 'An agent filled this in. Review it, then press Send.'

/** A real app would post the form here. `required` lets a message of spaces through. */
export function thanksFor(data: FormData): string {
  const message = String(data.get('message')).trim()
  if (!message) throw new Error('Write a message first.')
  return `Thank you for “${message}”.`
}

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)
