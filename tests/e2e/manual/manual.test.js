import { existsSync, readFileSync } from 'node:fs'
import Slugger from 'github-slugger'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { toString } from 'mdast-util-to-string'
import { expect, test } from 'vitest'
import { MANUAL, TARBALL_VERSION } from '../../../scripts/manual.js'
import { VERSION } from '../../../scripts/packages.js'

const ROOT = new URL('../../../', import.meta.url)

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)]
const nodesOf = (file) => flatten(fromMarkdown(readFileSync(file)))

function hasTarget(link) {
  if (!existsSync(link)) return false
  if (!link.hash) return true
  const slugger = new Slugger()
  return nodesOf(link)
    .filter((node) => node.type === 'heading')
    .some((heading) => `#${slugger.slug(toString(heading))}` === link.hash)
}

test.each(MANUAL)('each relative link and anchor of %s resolves', (page) => {
  const file = new URL(page, ROOT)
  const broken = nodesOf(file)
    .map((node) => node.url)
    .filter((url) => url && !URL.canParse(url) && !hasTarget(new URL(url, file)))
  expect(broken).toEqual([])
})

test('the manual names the tarballs of this version', () => {
  const text = MANUAL.map((page) => readFileSync(new URL(page, ROOT), 'utf8')).join('\n')
  expect(new Set(text.match(TARBALL_VERSION))).toEqual(new Set([VERSION]))
})
