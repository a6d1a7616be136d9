// Builds an app in ./apps with Vite, from the packages' sources, and serves it.
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, preview } from 'vite'
import { beforeAll, vi } from 'vitest'
import { ROOT } from '../../support/pages.js'
import { sourceAliases } from '../../support/sources.js'

/** Another checkout, such as a release, in which to see a test fail. */
const CHECKOUT = process.env.WEBMCP_CHECKOUT ?? ROOT

/**
 * Serves `apps/<name>` while the tests of its suite run, with its index.html at every path. `config`
 * is Vite's; `mode: 'development'` keeps StrictMode and warnings. With `consumer`, an app of
 * tests/install/frameworks, it is built from the packages installed there. Returns `{ url }`, filled by then.
 */
export function useBuiltApp(name, { mode = 'production', consumer, ...config } = {}) {
  const app = {}
  beforeAll(async () => {
    const outDir = await mkdtemp(join(tmpdir(), `webmcp-${name}-`))
    const apps = join(consumer?.folder ?? import.meta.dirname, 'apps')
    if (consumer) await cp(new URL('apps', import.meta.url), apps, { recursive: true })
    const shared = {
      root: join(apps, name),
      configFile: false,
      logLevel: 'error',
      build: { outDir, emptyOutDir: true, reportCompressedSize: false },
    }
    const resolve = {
      alias: consumer ? [] : sourceAliases(CHECKOUT),
      dedupe: ['react', 'react-dom', 'svelte', 'vue'],
    }

    // Vite and its plugins go by this variable, which Vitest sets to "test".
    vi.stubEnv('NODE_ENV', mode)
    await build({ ...shared, mode, resolve, ...config }).finally(vi.unstubAllEnvs)

    const server = await preview({ ...shared, preview: { port: 0 } })
    app.url = new URL(server.resolvedUrls.local[0]).origin
    return async () => {
      await server.close()
      await rm(outDir, { recursive: true })
    }
  })
  return app
}
