// The files of each entry of the built packages.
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
