// The server's side of the forms that are offered as they are. The nickname chooses the reply.

/** On the global object, since a framework may bundle this file once for each route. */
export const saved = (globalThis.savedNicknames ??= [])

/** Longer than `open_link` waits where it sees no sign of work. */
export const beSlow = () => new Promise((resolve) => setTimeout(resolve, 3300))

/** Resolves to what is wrong with the nickname, if anything is. */
export async function save(nickname) {
  if (nickname === 'root') return 'That nickname is taken.'
  if (nickname === 'crash') throw new Error('The database is down.')
  if (nickname === 'slow') await beSlow()
  saved.push(nickname)
}
