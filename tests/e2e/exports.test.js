// Each name in the snapshot is a promise: programs written against it must keep working.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { PACKAGES } from '../../scripts/packages.js'
import { ROOT } from '../support/pages.js'

const entries = PACKAGES.flatMap((name) => {
  const folder = join(ROOT, 'packages', name)
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json')))
  return Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, target]) => ({
      id: `@webmcp/${name}${path.slice(1)}`,
      code: join(folder, target.default),
      types: join(folder, target.types),
    }))
})

const program = ts.createProgram(
  entries.map((entry) => entry.types),
  { noResolve: true, noLib: true },
)

test.each(entries)('$id', async ({ code, types }) => {
  const checker = program.getTypeChecker()
  const declared = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(types)),
  )
  const values = Object.keys(await import(code)).sort()
  const names = declared.map(({ name }) => name).sort()
  expect({ values, types: names.filter((name) => !values.includes(name)) }).toMatchSnapshot()
})
