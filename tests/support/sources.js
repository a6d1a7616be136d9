// Vite aliases from each entry of each package to its source file, so that a test needs no build.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGES } from '../../scripts/packages.js'

export const sourceAliases = (checkout) =>
  PACKAGES.flatMap((name) => {
    const folder = join(checkout, 'packages', name)
    const { exports } = JSON.parse(readFileSync(join(folder, 'package.json')))
    return Object.entries(exports)
      .filter(([, target]) => target.default)
      .map(([path, target]) => ({
        find: new RegExp(`^@webmcp/${name}${path.slice(1)}$`),
        replacement: join(folder, target.default.replace('dist', 'src').replace(/js$/, 'ts')),
      }))
  })
