import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build, preview } from 'vite'
import { beforeAll, expect, test, vi } from 'vitest'
import { useBrowser } from '../../support/pages.js'

const WARM_UP = 2000
/** With much fewer than 6,000, what the engine compiles late looks like a leak. */
const CYCLES = Number(process.env.LEAK_CYCLES ?? 10_000)
/** One entry left in a Map for each cycle is more than this. */
const MAX_BYTES_PER_CYCLE = 24

const open = useBrowser()
let url

beforeAll(async () => {
  vi.stubEnv('NODE_ENV', 'production')
  const config = {
    root: `${import.meta.dirname}/page`,
    configFile: false,
    logLevel: 'error',
    plugins: [svelte({ configFile: false, onwarn() {} })],
    resolve: { dedupe: ['react', 'svelte', 'vue'] },
    preview: { port: 0 },
  }
  await build(config)
  const server = await preview(config)
  url = server.resolvedUrls.local[0]
  return () => server.close()
})

test.each(['core', 'vue', 'react', 'svelte'])(
  `%s: ${CYCLES} cycles of mount, call and unmount leave nothing behind`,
  async (framework) => {
    const { page } = await open(url)
    const session = await page.context().newCDPSession(page)

    async function leftAfter(total) {
      const left = await page.evaluate((args) => window.cycleUntil(...args), [framework, total])
      // Twice, since the objects of the DOM and of scripts hold on to each other.
      await session.send('HeapProfiler.collectGarbage')
      await session.send('HeapProfiler.collectGarbage')
      const { usedSize } = await session.send('Runtime.getHeapUsage')
      const { jsEventListeners } = await session.send('Memory.getDOMCounters')
      return { ...left, listeners: jsEventListeners, heap: usedSize }
    }

    const first = await leftAfter(1)
    const warm = await leftAfter(WARM_UP)
    const last = await leftAfter(CYCLES)
    const growth = (last.heap - warm.heap) / (CYCLES - WARM_UP)
    console.log(`${framework}: the heap grows by ${growth.toFixed(1)} bytes for each cycle`)

    expect(last).toMatchObject({ tools: [], timers: 0, listeners: first.listeners })
    expect(growth).toBeLessThan(MAX_BYTES_PER_CYCLE)
  },
)
