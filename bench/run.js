// Measures the SDK, its peers and the raw API in native Chromium. docs/figures.md has the method.
import { cpus } from 'node:os'
import { setTimeout } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build, preview } from 'vite'
import { launchChromium } from '../scripts/chromium.js'
import { publish } from '../scripts/figures.js'
import { reportGrowth, reportLarge, reportTimes } from './report.js'

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    only: { type: 'string' },
    'large-rounds': { type: 'string', default: '1' },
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
const [withHost, withoutHost] = [await launchChromium(), await launchChromium([])]

const WARM_UP_BATCHES = 3
const BATCHES = 8

async function openPage({ browser = withHost, schema = 'json' } = {}) {
  const page = await browser.newPage()
  await page.goto(`${server.resolvedUrls.local[0]}?schema=${schema}`)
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
async function runRound(samples, round, { size = 1000, steps = [], ...setting }) {
  const names = Object.keys(samples)
  const pages = {}
  for (const name of rotated(names, round)) {
    pages[name] = await openPage(setting)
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

async function measure(names, count, setting) {
  const samples = Object.fromEntries(names.map((name) => [name, []]))
  for (let round = 0; round < count; round++) await runRound(samples, round, setting)
  return samples
}

/** The two sizes take turns in one page, after a pair that warms it up. */
async function measureGrowth(name) {
  const page = await openPage()
  const samples = []
  const time = (size) => page.evaluate((args) => bench.timeGrowth(...args), [name, size])
  for (let round = 0; round <= rounds; round++)
    samples.push({ small: await time(100), large: await time(1000) })
  await page.close()
  return [name, samples.slice(1)]
}

const PARTS = {
  async host({ names }) {
    const eager = names.filter((name) => !name.endsWith('/lazy'))
    const samples = await measure(eager, rounds, { steps: ['render', 'call', 'change'] })
    reportTimes('With a host', samples, ['mount', 'rerender', 'change', 'call'])
    const ours = eager.filter((name) => /^(raw|bare|@webmcp)/.test(name))
    if (largeRounds) reportLarge(samples, await measure(ours, largeRounds, { size: 10_000 }))
  },
  async visitor({ names }) {
    const lazy = names.filter((name) => name.endsWith('/lazy'))
    // Of the peers, only usewebmcp takes a Zod schema.
    const others = {
      json: ['use-webmcp-tool', 'usewebmcp', '@vueuse/core', 'bare Svelte action'],
      zod: ['usewebmcp', 'bare Svelte action'],
    }
    for (const schema in others) {
      const setting = { browser: withoutHost, schema, steps: ['render'] }
      const samples = await measure([...lazy, ...others[schema]], rounds, setting)
      reportTimes(`No host, inline ${schema}`, samples, ['mount', 'rerender'])
    }
  },
  async growth({ growths }) {
    const entries = []
    for (const name of growths) entries.push(await measureGrowth(name))
    reportGrowth(Object.fromEntries(entries))
  },
}

try {
  const parts = values.only?.split(',') ?? Object.keys(PARTS)
  if (!parts.every((part) => part in PARTS)) {
    throw new Error(`--only takes some of ${Object.keys(PARTS).join(',')}.`)
  }
  const machine = `${cpus().length} cores of ${cpus()[0].model}`
  const counts = `${rounds} rounds, and ${largeRounds} with 10,000 tools`
  publish('Machine', `Measured in Chromium ${withHost.version()} on ${machine}, in ${counts}.`)
  const cases = await (
    await openPage()
  ).evaluate(() => ({ names: bench.names, growths: bench.growths }))
  for (const part of parts) await PARTS[part](cases)
} finally {
  await Promise.all([withHost.close(), withoutHost.close(), server.close()])
}
