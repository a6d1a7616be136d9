// The packages of the workspace, and where the `tarballs` script puts them.
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const PACKAGES = readdirSync(fromRoot('packages'))

/** All packages share it. */
export const { version: VERSION } = JSON.parse(readFileSync(fromRoot('packages/core/package.json')))

export const tarballOf = (name) => fromRoot(`tarballs/webmcp-${name}-${VERSION}.tgz`)
