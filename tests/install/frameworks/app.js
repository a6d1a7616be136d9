// Sets an app up as a user would: outside the workspace, with npm, from the packed tarballs.
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import getPort from 'get-port'
import { beforeAll, vi } from 'vitest'
import { tarballOf } from '../../../scripts/packages.js'
import { USER_ENV } from '../../support/user.js'

const RECORDS = new URL('../../e2e/routers/apps/records.js', import.meta.url)

/** Serves the app while the tests of its suite run. Returns `{ folder, url, run }`, filled by then. */
export function useApp(name, packages) {
  const app = {}
  beforeAll(async () => {
    app.folder = await mkdtemp(join(tmpdir(), `webmcp-${name}-`))
    await cp(new URL(`apps/${name}`, import.meta.url), app.folder, { recursive: true })
    for (const file of ['tools.js', 'nicknames.js']) {
      await cp(new URL(`apps/${file}`, import.meta.url), join(app.folder, file))
    }
    await cp(RECORDS, join(app.folder, 'records.js'))

    const port = await getPort()
    app.url = `http://localhost:${port}`
    // SvelteKit takes its origin to be https otherwise, and refuses the page's own form posts.
    const env = { ...USER_ENV, HOST: '127.0.0.1', PORT: port, ORIGIN: app.url }
    app.run = execa({ cwd: app.folder, env, extendEnv: false })
    await app.run`npm install ${['core', ...packages].map(tarballOf)}`
    await app.run`npm run build --if-present`

    const server = app.run({ detached: true, reject: false })`npm start`
    await vi.waitFor(() => fetch(app.url), { timeout: 60_000, interval: 200 })
    return async () => {
      process.kill(-server.pid)
      await server
      await rm(app.folder, { recursive: true })
    }
  })
  return app
}
