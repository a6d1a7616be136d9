// Puts the packages' version into each tarball's name in the manual.
import { readFileSync, writeFileSync } from 'node:fs'
import { MANUAL, TARBALL_VERSION } from './manual.js'
import { VERSION } from './packages.js'

for (const page of MANUAL) {
  const file = new URL(`../${page}`, import.meta.url)
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(TARBALL_VERSION, VERSION))
}
