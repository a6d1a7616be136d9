// Prints a measured table as Markdown. Under `pnpm figures`, it also replaces that in docs/figures.md.
import { readFileSync, writeFileSync } from 'node:fs'

const PAGE = new URL('../docs/figures.md', import.meta.url)

/** The first row has the headings. */
export function markdownTable([heads, ...rows]) {
  return [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
}

/** In the page, the figure stands between the comments `<!-- NAME -->` and `<!-- end -->`. */
export function publish(name, markdown) {
  console.log(`\n${name}\n\n${markdown}`)
  if (!process.env.WRITE_FIGURES) return
  const place = new RegExp(`(?<=<!-- ${name} -->)[^]*?(?=<!-- end -->)`)
  const page = readFileSync(PAGE, 'utf8')
  if (!place.test(page)) throw new Error(`docs/figures.md has no place for "${name}".`)
  writeFileSync(
    PAGE,
    page.replace(place, () => `\n\n${markdown}\n\n`),
  )
}
