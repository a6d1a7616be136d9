/** A form's value as text, for comparing. */
export function stringify(value: unknown): string | undefined {
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}` : item))
}
