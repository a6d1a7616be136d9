// Measures the SDK, its peers and the raw API in native Chromium. docs/figures.md has the method.
import { cpus } from 'node:os'
import { setTimeout } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build, preview } from 'vite'
import { launchChromium } from '../scripts/chromium.js'
import { report } from './report.js'

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '15' },
    'large-rounds': { type: 'string', default: '3' },
  },
})
const [rounds, largeRounds] = [values.rounds, values['large-rounds']].map(Number)
if (!(rounds >= 1 && largeRounds >= 0)) {
  throw new Error('--rounds must be a number from 1, and --large-rounds a number from 0.')
}

const config = {
  root: import.meta.dirname,
  logLevel: 'error',
  plugins: [svelte({ configFile: false, onwarn() {} })],
  resolve: { dedupe: ['react', 'react-dom', 'vue', 'svelte'] },
  // Cross-origin isolation makes `performance.now()` exact to 5 microseconds.
  preview: {
    port: 0,
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
}
await build(config)
const server = await preview(config)
const browser = await launchChromium()

const WARM_UP_BATCHES = 3
const BATCHES = 8

async function openPage() {
  const page = await browser.newPage()
  await page.goto(server.resolvedUrls.local[0])
  // The browser is still starting processes for the page, which would compete for the cores.
  await setTimeout(400)
  return page
}

async function heapMegabytes(session) {
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage')
  return (usedSize + embedderHeapUsedSize) / 1e6
}

async function measureMount(page, name, size) {
  const session = await page.context().newCDPSession(page)
  const before = await heapMegabytes(session)
  const result = await page.evaluate((args) => bench.mount(...args), [name, size])
  return { ...result, heap: (await heapMegabytes(session)) - before }
}

/** Each turn begins with another subject, so that drift in the machine falls on all alike. */
const rotated = (names, turn) => names.map((_, index) => names[(index + turn) % names.length])

/** Mounts each subject in a page of its own. The pages then take turns at short batches. */
async function runRound(samples, round, size, steps) {
  const names = Object.keys(samples)
  const pages = {}
  for (const name of rotated(names, round)) {
    pages[name] = await openPage()
    samples[name].push(await measureMount(pages[name], name, size))
  }
  for (const step of steps) {
    for (let batch = -WARM_UP_BATCHES; batch < BATCHES; batch++) {
      for (const name of rotated(names, batch + WARM_UP_BATCHES)) {
        const sample = await pages[name].evaluate((key) => bench[key](), step)
        if (batch >= 0) samples[name].push(sample)
      }
    }
  }
  for (const page of Object.values(pages)) await page.close()
}

async function measure(names, count, size, steps) {
  const samples = Object.fromEntries(names.map((name) => [name, []]))
  for (let round = 0; round < count; round++) await runRound(samples, round, size, steps)
  return samples
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`)
  console.log(`Medians of ${rounds} rounds with 1,000 tools, and ${largeRounds} with 10,000`)
  const names = await (await openPage()).evaluate(() => bench.names)
  const ours = names.filter((name) => /^raw|^@webmcp/.test(name))
  report(
    await measure(names, rounds, 1000, ['render', 'call']),
    await measure(largeRounds ? ours : [], largeRounds, 10_000, []),
  )
} finally {
  await browser.close()
  await server.close()
}
