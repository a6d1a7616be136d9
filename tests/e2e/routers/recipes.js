// Holds the manual's recipes to the code that the tests run.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { codeBlocks } from '../../support/markdown.js'
import { ROOT } from '../../support/pages.js'

const REGION = /#region recipe.*\n([^]*?)^.*#endregion/gm

const withoutLayout = (code) =>
  code
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')

/**
 * Expects a code block of `page` to be `file`, apart from indents and blank lines. If the file has
 * parts between the comments `#region recipe` and `#endregion`, the block is those parts, in order.
 * Both paths start at the repository's root.
 */
export function expectRecipe(page, file) {
  const source = readFileSync(join(ROOT, file), 'utf8')
  const regions = [...source.matchAll(REGION)].map(([, code]) => code)
  const recipe = withoutLayout(regions.join('') || source)
  const blocks = codeBlocks(page).map(({ value }) => withoutLayout(value))
  expect(blocks, `${page} should show the recipe in ${file}`).toContain(recipe)
}
