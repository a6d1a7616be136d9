// The lists are in tests/exports. That of a release never changes. Add a name to current.txt only if
// you will keep it, since programs are written against it.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { listExports } from '../support/exports.js'

const FOLDER = new URL('../exports/', import.meta.url)
const RELEASES = readdirSync(FOLDER).filter((file) => file.startsWith('release-'))

const read = (file) => readFileSync(new URL(file, FOLDER), 'utf8').split('\n').filter(Boolean)
const without = (lines, others) => lines.filter((line) => !others.includes(line))

const exported = await listExports()

test.each(RELEASES)('each name in %s is still exported', (file) => {
  expect(without(read(file), exported)).toEqual([])
})

test('the packages export what tests/exports/current.txt lists, and nothing else', () => {
  const listed = read('current.txt')
  expect({
    notListed: without(exported, listed),
    notExported: without(listed, exported),
  }).toEqual({ notListed: [], notExported: [] })
})
