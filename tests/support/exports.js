// What each entry of the built packages exports.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { PACKAGES } from '../../scripts/packages.js'
import { ROOT } from './pages.js'

export const ENTRY_FILES = PACKAGES.flatMap((name) => {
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
  ENTRY_FILES.map((entry) => entry.types),
  { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
)

export async function exportsOf({ code, types }) {
  const checker = program.getTypeChecker()
  const declared = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(types)),
  )
  const values = Object.keys(await import(code)).sort()
  const names = declared.map(({ name }) => name).sort()
  return { values, types: names.filter((name) => !values.includes(name)) }
}
