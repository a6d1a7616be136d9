// The code blocks of the manual, so that tests run what it tells people to run.
import { readFileSync } from 'node:fs'
import { fromMarkdown } from 'mdast-util-from-markdown'

/** Each block as `{ lang, value, position }`. `path` starts at the repository's root. */
export function codeBlocks(path) {
  const text = readFileSync(new URL(`../../${path}`, import.meta.url))
  return fromMarkdown(text).children.filter((node) => node.type === 'code')
}
