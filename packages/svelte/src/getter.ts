/** A plain value would be read once, and never follow the page. */
export function requireGetter(given: unknown): void {
  if (typeof given !== 'function') {
    throw new TypeError('Pass the options of a tool in a function: () => options.')
  }
}
