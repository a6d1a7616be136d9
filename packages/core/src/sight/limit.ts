// Keeps a page block within its limit, as valid JSON that names what it lacks.
import { PAGE_TEXT_NOTE } from './page-text.js'

export type Changes = Record<string, unknown>

/** Contexts that are left out one by one. Past this the names themselves would fill the block. */
const MAX_NAMED = 20

function largestKey(record: Changes): string | undefined {
  const sizes = Object.entries(record).map(([key, value]) => ({
    key,
    size: JSON.stringify(value).length,
  }))
  return sizes.sort((a, b) => b.size - a.size)[0]?.key
}

function toBlock(page: Changes): string {
  const quotesPage = page.title || page.dialog || page.dialogText || page.announced
  return JSON.stringify({ page, note: quotesPage ? PAGE_TEXT_NOTE : undefined })
}

/** The text of the block. The largest part goes first, so that one huge value costs only itself. */
export function fitBlock(changes: Changes, limit: number, reader: string): string {
  let text = toBlock(changes)
  const page: Changes = JSON.parse(text).page
  const note = `Call ${reader}, or list the tools, for what is omitted.`
  let omitted: string[] = []

  while (text.length > limit) {
    const key = largestKey(page)
    if (!key) break
    const part = page[key] as Changes & { name?: string }[]
    const entry = key === 'context' && omitted.length < MAX_NAMED && largestKey(part)
    if (entry) {
      delete part[entry]
      omitted.push(`${key}.${entry}`)
    } else if (key !== 'context' && part?.[0]?.name) {
      page[key] = part.map(({ name }) => name)
      omitted.push(`${key}.definitions`)
    } else {
      delete page[key]
      omitted = [...omitted.filter((name) => !name.startsWith(key)), key]
    }
    text = toBlock({ ...page, omitted, note })
  }
  return text
}
