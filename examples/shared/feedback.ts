export const AWAITING = 'An agent asks you to send this. Review it first.'

const NO_MESSAGE = new Error('Write a message first.')

/** A real app would post the form here. `required` lets a message of spaces through. */
export function thanksFor(data: FormData): string {
  const message = String(data.get('message')).trim()
  if (!message) throw NO_MESSAGE
  return `Thank you for “${message}”.`
}

/** `onError` also hears why an agent's call was refused, in words that are meant for the agent. */
export const reasonOf = (error: unknown): string => (error === NO_MESSAGE ? NO_MESSAGE.message : '')
