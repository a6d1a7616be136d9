// Packs the built packages, and prints each tarball's path in place of pnpm's list of every file.
import { cp, rm } from 'node:fs/promises'
import { $ } from 'execa'
import { PACKAGES, tarballOf } from './packages.js'

/** The manual is not online, so core carries a copy for the coding agent of an app that installs it. */
const COPY = 'packages/core/manual'

for (const path of ['llms.txt', 'README.md', 'docs', 'packages/core/skills']) {
  await cp(path, `${COPY}/${path}`, { recursive: true })
}
await $`pnpm --filter ./packages/* pack --config.ignore-scripts=true --pack-destination tarballs`
await rm(COPY, { recursive: true })
for (const name of PACKAGES) console.log(tarballOf(name))
