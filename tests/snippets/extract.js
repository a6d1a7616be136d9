// Writes each snippet of the manual to a file named after its page and line, for the type checkers.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { codeBlocks } from '../support/markdown.js'

const CHECKED = ['ts', 'tsx', 'vue', 'svelte']
const NOT_CODE = ['sh', 'json', 'html', 'text']

const folder = join(import.meta.dirname, 'extracted')
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)

const pages = readdirSync(new URL('../../docs', import.meta.url))
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`)

for (const page of ['README.md', ...pages]) {
  for (const { lang, value, position } of codeBlocks(page)) {
    const { line } = position.start
    if (NOT_CODE.includes(lang)) continue
    if (!CHECKED.includes(lang)) {
      throw new Error(
        `${page}:${line} would go unchecked. Mark it as one of: ${CHECKED.join(', ')}.`,
      )
    }
    writeFileSync(join(folder, `${basename(page, '.md')}-${line}.${lang}`), `${value}\n`)
  }
}
