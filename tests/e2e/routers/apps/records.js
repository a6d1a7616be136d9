// What the routed apps share. The consumer apps get a copy.

const LOAD_MS = 60
const RENDER_MS = 30
const ROW_COUNT = 30

export const OPEN_RECORD = {
  name: 'open_record',
  description: 'Opens a record.',
  inputSchema: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] },
}

/** Its `execute` answers `acted on ${id}`, with the id of the record that the page has loaded. */
export const ACT_ON_RECORD = { name: 'act_on_record', description: 'Acts on the open record.' }

export function whereNow(wanted, now = location.pathname) {
  if (now !== wanted) throw new Error(`The app is at ${now}, and not at ${wanted}.`)
  return `The router went to ${now}.`
}

export async function loadRecord(id) {
  await new Promise((resolve) => setTimeout(resolve, LOAD_MS))
  return { id, rows: Array.from({ length: ROW_COUNT }, (_, row) => `${id}.${row}`) }
}

/** Gives `row` back, late. With a component for each row, React yields in the middle of a page. */
export function slowly(row) {
  const end = performance.now() + RENDER_MS / ROW_COUNT
  while (performance.now() < end);
  return row
}
