// What `followScreen()` adds to each frame of a busy page: the median difference between short
// runs with and without it, in turn on one page.
import { build } from 'esbuild'
import { launchChromium } from '../scripts/chromium.js'
import { markdownTable, publish } from '../scripts/figures.js'
import { median } from './statistics.js'

const TOOLS = 1000
const NODES = 100
const FRAMES = 30
const ROUNDS = 11

const { outputFiles } = await build({
  entryPoints: [`${import.meta.dirname}/screen-page.js`],
  bundle: true,
  minify: true,
  format: 'iife',
  globalName: 'bench',
  write: false,
  define: { 'process.env.NODE_ENV': '"production"' },
})
const browser = await launchChromium()

const page = await browser.newPage()
// WebMCP needs a secure context. Nothing leaves the browser.
await page.route('**', (route) =>
  route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
)
await page.goto('http://localhost/')
await page.addScriptTag({ content: outputFiles[0].text })
const inPage = (name, ...args) => page.evaluate(([key, list]) => bench[key](...list), [name, args])
await inPage('setUp', TOOLS, NODES)

const session = await page.context().newCDPSession(page)
await session.send('Performance.enable', { timeDomain: 'threadTicks' })

async function readMetrics() {
  const { metrics } = await session.send('Performance.getMetrics')
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]))
}

/** Chromium's own counts for each frame: the main thread's CPU time in ms, and its layouts. */
async function measure(change, isFollowing) {
  await inPage('setFollowing', isFollowing)
  await inPage('run', change, 5)
  const before = await readMetrics()
  await inPage('run', change, FRAMES)
  const after = await readMetrics()
  return {
    ms: ((after.TaskDuration - before.TaskDuration) * 1000) / FRAMES,
    layouts: (after.LayoutCount - before.LayoutCount) / FRAMES,
  }
}

const rows = [['What changes', 'A frame, ms', 'Added, ms', 'Added layouts']]
for (const change of ['attributes', 'text', 'elements']) {
  const rounds = []
  while (rounds.length < ROUNDS)
    rounds.push([await measure(change, false), await measure(change, true)])
  const plain = (key) => median(rounds.map(([without]) => without[key])).toFixed(2)
  const added = (key) =>
    median(rounds.map(([without, following]) => following[key] - without[key])).toFixed(2)
  rows.push([change, plain('ms'), added('ms'), added('layouts')])
}

// A follower that had stopped working would cost nothing.
const left = await inPage('countBehindDialog')
await browser.close()
if (left) throw new Error(`${left} tools were offered behind a dialog.`)
publish('Following the screen', markdownTable(rows))
