// Apps made with real routers, built for production and driven in Chromium.
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    name: 'routers',
    root: import.meta.dirname,
    include: ['*.test.js'],
    fileParallelism: false,
    chaiConfig: { truncateThreshold: 0 },
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { requireAssertions: true, poll: { interval: 10, timeout: 15_000 } },
  },
})
