// Vite looks for libraries to prebundle only when its config or the lockfile has changed. One that a
// new test imports would be found in mid-run, and the page would reload under the running tests.
import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'

const IMPORT = /\b(?:from|import)[ (]['"]([@\w][^'"]*)['"]/g
const NOT_PREBUNDLED = /^(@webmcp\/|vitest|svelte($|\/))|(css|\/styles)$|\?/

/** What the test files or folders in `paths` import from the workspace's devDependencies. */
export function librariesImportedIn(root, paths) {
  const { devDependencies } = JSON.parse(readFileSync(`${root}/package.json`))
  const isInstalled = (id) => id.match(/^(@[^/]+\/)?[^/]+/)[0] in devDependencies
  const patterns = paths.map((path) =>
    /\.(test\.|js$)/.test(path) ? path : `${path}/**/*.{js,jsx,ts,tsx,vue,svelte}`,
  )
  const imported = globSync(patterns, { cwd: root, absolute: true })
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(IMPORT)])
    .map(([, id]) => id)
  return [...new Set(imported)].filter((id) => isInstalled(id) && !NOT_PREBUNDLED.test(id)).sort()
}
