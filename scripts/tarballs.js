// Packs the built packages, and prints each tarball's path in place of pnpm's list of every file.
import { $ } from 'execa'
import { PACKAGES, tarballOf } from './packages.js'

await $`pnpm --filter ./packages/* pack --config.ignore-scripts=true --pack-destination tarballs`
for (const name of PACKAGES) console.log(tarballOf(name))
