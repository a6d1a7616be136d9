// Model providers take fewer names than browsers do, and reject the whole request for one of them.

/** What OpenAI's API reference allows in a function's name, with Gemini's rule for its start. */
export const TOOL_NAME = /^[a-z_][\w-]{0,63}$/i
/** From the error that Anthropic's API and Amazon Bedrock give for any other property key. */
export const KEY = /^[\w.-]{1,64}$/

/** A name like `name` that passes both rules, and is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  const words = name.split(/[^\w-]+/).filter(Boolean)
  const stem = words.join('_').replace(/^(?![a-z_])/i, '_')
  let candidate = stem.slice(0, 64)
  for (let count = 2; isTaken(candidate); count++) candidate = `${stem.slice(0, 58)}_${count}`
  return candidate
}
