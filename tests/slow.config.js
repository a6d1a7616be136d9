// The suites that take long, or download packages. Each has a root script of its own.
import { defineConfig } from 'vitest/config'

const project = (name, testTimeout) => ({
  test: {
    name,
    include: [`tests/${name}/*.test.js`],
    testTimeout,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
  },
})

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      project('mcp', 20_000),
      project('truth', 240_000),
      project('leaks', 600_000),
      project('consumers', 60_000),
      project('install', 300_000),
    ],
  },
})
