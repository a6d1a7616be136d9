import { isError, isHttpResponse } from './kinds.js'

/** An indented line that starts with "at", in plain text or inside a JSON string. */
const AT_LINE = /(\n|\\n)[ \t]+at .*?(?=$|\\n|")/gm
/** How a stack frame ends, unlike "at 10:00:30": with a place in a file, or with the lack of one. */
const FRAME_END =
  /([/.]\S{0,200}:(line \d+|\d+(:\d+|\)))|<anonymous>\S{0,20}|\((native|index \d+))\)?$/

/** Of an error's text, in characters. A thrown value may hold a whole page or database. */
const MAX_LENGTH = 4000

/** Cuts between characters. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text
}

/**
 * The messages in a map of errors by field, with which the `validate()` of a form such as Element
 * Plus's rejects. Each error also holds its field's value, which may be a password.
 */
function fieldMessages(thrown: object): string | undefined {
  const errors: { field?: unknown; message?: unknown }[] = Object.values(thrown).flat()
  if (!errors.length || !errors.every((error) => error?.field && error.message)) return
  return errors.map(({ field, message }) => `${field}: ${message}`).join('\n')
}

/** What to tell an agent about any thrown value: well-formed, short, never empty, with no stack. */
export function errorText(error: unknown): string {
  let text = ''
  try {
    const message = isHttpResponse(error)
      ? `The request failed with HTTP status ${error.status}.`
      : ((error as Partial<Error> | undefined)?.message ?? error ?? '')
    text =
      typeof message === 'object'
        ? (fieldMessages(message) ?? JSON.stringify(message))
        : String(message)
    text = text.replace(AT_LINE, (line) => (FRAME_END.test(line) ? '' : line))
  } catch {
    // A circular value, or a getter that throws.
  }
  // Half of a character is left where the app cut a text, and `{}` where JSON could not see inside.
  return clip(text?.replace(/\p{Cs}|^\{\}$/gu, '').trim() || 'The tool failed.', MAX_LENGTH)
}

export function toError(reason: unknown): Error {
  return isError(reason) ? reason : new Error(errorText(reason))
}
