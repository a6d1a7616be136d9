// What each entry of the built packages exports.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGES } from '../../scripts/packages.js'

const ROOT = join(import.meta.dirname, '../..')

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

/** One line for each entry, and one for each name: `ENTRY NAME`, or `ENTRY type NAME`. */
export async function listExports() {
  const { default: ts } = await import('typescript')
  const program = ts.createProgram(
    ENTRY_FILES.map((entry) => entry.types),
    { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
  )
  const checker = program.getTypeChecker()

  async function linesOf({ id, code, types }) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types))
    const declared = checker.getExportsOfModule(module).map(({ name }) => name)
    const values = Object.keys(await import(code))
    const untyped = values.filter((name) => !declared.includes(name))
    if (untyped.length) throw new Error(`${id} has no declaration for ${untyped.join(', ')}.`)
    return [id, ...declared.map((name) => `${id} ${values.includes(name) ? '' : 'type '}${name}`)]
  }
  return (await Promise.all(ENTRY_FILES.map(linesOf))).flat()
}
