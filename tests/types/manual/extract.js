// Writes each snippet of the manual, and each `@example` of the source, to a file named after its
// place, for the type checkers.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MANUAL } from '../../../scripts/manual.js'
import { codeBlocks } from '../../support/markdown.js'
import { examples } from './examples.js'

const CHECKED = ['ts', 'tsx', 'vue', 'svelte']
const NOT_CODE = ['sh', 'json', 'html', 'css', 'text']

const folder = join(import.meta.dirname, 'extracted')
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)

function write(path, place, lang, code) {
  writeFileSync(join(folder, `${path.replaceAll(/\W/g, '-')}-${place}.${lang}`), `${code}\n`)
}

for (const page of MANUAL) {
  for (const { lang, value, position } of codeBlocks(page)) {
    const { line } = position.start
    if (NOT_CODE.includes(lang)) continue
    if (!CHECKED.includes(lang)) {
      throw new Error(
        `${page}:${line} would go unchecked. Mark it as one of: ${CHECKED.join(', ')}.`,
      )
    }
    write(page, line, lang, value)
  }
}

for (const { id, name, lang, code } of examples()) write(id, name, lang, code)
