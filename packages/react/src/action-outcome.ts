// What the result of a React action says of whether it succeeded.
import { FieldError, type FieldIssue } from '@webmcp/core/common'

/** Errors as a message, a list of messages, or either of those by field. */
function issuesIn(errors: unknown, name = ''): FieldIssue[] {
  if (!errors) return []
  if (errors === true) return [[name, name ? 'is invalid.' : 'The action failed.']]
  if (typeof errors !== 'object') return [[name, String(errors)]]
  if (Array.isArray(errors)) return errors.flatMap((error) => issuesIn(error, name))
  if (errors instanceof Error) return [[name, errors.message]]
  return Object.entries(errors).flatMap(([key, nested]) =>
    issuesIn(nested, name ? `${name}.${key}` : key),
  )
}

/** Reads the usual shapes of an action's state. */
export function usualErrorOf(result: unknown): unknown {
  if (!result || typeof result !== 'object') return
  const { error, errors, fieldErrors, success, ok, status, message } = result as Record<
    string,
    unknown
  >
  const given = [error, errors, fieldErrors].filter((each) => issuesIn(each).length)
  if (!given.length && success !== false && ok !== false && status !== 'error') return
  const explanation = [message, ...given].filter((each) => each && each !== true)
  return explanation.length ? explanation : true
}

/** Throws unless `errors` is empty. */
export function failFor(errors: unknown): void {
  const issues = issuesIn(errors)
  if (issues.length) throw new FieldError(issues)
}

/** Next.js ends an action that has succeeded and redirects by throwing. */
export function isRedirect(error: unknown): boolean {
  return String((error as { digest?: unknown } | null)?.digest).startsWith('NEXT_REDIRECT;')
}
