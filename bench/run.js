// Measures the SDK, its peers and the raw API in native Chromium. docs/figures.md has the method.
import { cpus } from 'node:os'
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
  plugins: [svelte({ configFile: false })],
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

async function onPage(action) {
  const page = await browser.newPage()
  await page.goto(server.resolvedUrls.local[0])
  const result = await action(page)
  await page.close()
  return result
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

/** Each round begins with another subject, so that drift in the machine falls on all alike. */
async function interleave(names, count, measure) {
  const samples = {}
  for (let round = 0; round < count; round++) {
    for (const index of names.keys()) {
      const name = names[(index + round) % names.length]
      samples[name] ??= []
      samples[name].push(await onPage((page) => measure(page, name)))
    }
  }
  return samples
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`)
  console.log(`Medians of ${rounds} rounds with 1,000 tools, and ${largeRounds} with 10,000`)
  const names = await onPage((page) => page.evaluate(() => bench.names))
  const samples = await interleave(names, rounds, async (page, name) => ({
    ...(await measureMount(page, name, 1000)),
    ...(await page.evaluate(() => bench.render())),
    ...(await page.evaluate(() => bench.call())),
  }))
  const ours = names.filter((name) => /^raw|^@webmcp/.test(name))
  report(
    samples,
    await interleave(ours, largeRounds, (page, name) => measureMount(page, name, 10_000)),
  )
} finally {
  await browser.close()
  await server.close()
}
