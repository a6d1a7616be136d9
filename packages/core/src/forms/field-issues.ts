/** Together these stay within the 1,500 characters that Chrome recommends for an output. */
const MAX_FIELDS = 8
const MAX_LINE_LENGTH = 160

/** A field's name or path, and what is wrong with it. The name is empty for the whole form. */
export type FieldIssue = readonly [name: string, message: string]

export function describeIssues(all: readonly FieldIssue[]): string {
  const lines = all.slice(0, MAX_FIELDS).map(([name, message]) => {
    const line = name ? `${name}: ${message}` : message
    // Not inside a character.
    return line.slice(0, MAX_LINE_LENGTH).replace(/[\ud800-\udbff]$/, '')
  })
  if (all.length > MAX_FIELDS) lines.push(`and ${all.length - MAX_FIELDS} more`)
  if (all.some(([name]) => name)) lines.unshift('Some fields are invalid.')
  return lines.join('\n') || 'The form is invalid.'
}
