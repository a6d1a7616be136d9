/** `instanceof` alone would miss an error from another frame. */
export function isError(value: unknown): value is Error {
  return value instanceof Error || /Error|Exception/.test(Object.prototype.toString.call(value))
}

/** What to tell an agent about any thrown value: never empty, and without a stack trace. */
export function errorText(error: unknown): string {
  let text = ''
  try {
    const message = (error as Partial<Error> | undefined)?.message ?? error ?? ''
    text = typeof message === 'object' ? JSON.stringify(message) : String(message)
  } catch {
    // A circular value, or a getter that throws.
  }
  return text?.replace(/(\n|\\n)\s+at .*/g, '').trim() || 'The tool failed.'
}

/** Runs the app's listener so that its failure, sync or async, cannot change what the SDK does. */
export async function notify<Value>(
  listener: ((value: Value) => unknown) | undefined,
  value: Value,
): Promise<void> {
  try {
    await listener?.(value)
  } catch (error) {
    console.error(error)
  }
}
