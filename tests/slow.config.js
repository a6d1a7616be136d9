// The suites that take long, or download packages. `pnpm test:slow --project NAME` runs one.
import { defineConfig } from 'vitest/config'
import { retry } from './support/retry.js'

const project = (name, files, testTimeout, poll = { timeout: 10_000 }) => ({
  test: {
    name,
    include: [`tests/${files}.test.js`],
    chaiConfig: { truncateThreshold: 0 },
    testTimeout,
    retry,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll },
  },
})

export default defineConfig({
  test: {
    reporters: 'minimal',
    silent: 'passed-only',
    // These spend much of their time waiting for a page or a download.
    maxWorkers: 2,
    projects: [
      project('routers', 'e2e/routers/*', 240_000, { interval: 10, timeout: 15_000 }),
      project('mcp', 'e2e/examples/mcp-client', 20_000),
      project('truth', 'e2e/truth/**/*', 240_000),
      project('leaks', 'e2e/leaks/*', 600_000),
      project('consumers', 'install/frameworks/*', 60_000),
      project('install', 'install/packages/*', 300_000),
    ],
  },
})
