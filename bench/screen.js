// What `followScreen()` adds to each frame of a busy page: the median with it, less that without.
import { build } from 'esbuild'
import { launchChromium } from '../scripts/chromium.js'
import { median } from './statistics.js'

const TOOLS = 1000
const NODES = 100
const FRAMES = 120
const ROUNDS = 3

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

/** Chromium's own counts for each frame: the main thread's CPU time in ms, and its layouts. */
async function measure(change, isFollowing) {
  const page = await browser.newPage()
  // WebMCP needs a secure context. Nothing leaves the browser.
  await page.route('**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
  )
  await page.goto('http://localhost/')
  await page.addScriptTag({ content: outputFiles[0].text })
  await page.evaluate((args) => bench.setUp(...args), [TOOLS, NODES, isFollowing])

  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  async function metrics() {
    const { metrics: list } = await session.send('Performance.getMetrics')
    return Object.fromEntries(list.map(({ name, value }) => [name, value]))
  }
  const run = (frames) => page.evaluate((args) => bench.run(...args), [change, frames])

  await run(FRAMES / 4)
  const before = await metrics()
  await run(FRAMES)
  const after = await metrics()
  // A follower that had stopped working would cost nothing.
  const left = await page.evaluate(() => bench.countBehindDialog())
  if (left !== (isFollowing ? 0 : TOOLS))
    throw new Error(`${left} tools were offered behind a dialog.`)
  await page.close()
  return {
    ms: ((after.TaskDuration - before.TaskDuration) * 1000) / FRAMES,
    layouts: after.LayoutCount - before.LayoutCount,
  }
}

console.log(
  `Chromium ${browser.version()}: ${TOOLS} tools, ${NODES} other nodes change in each of ${FRAMES} frames`,
)
for (const change of ['attributes', 'text', 'elements']) {
  const [without, following] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    without.push(await measure(change, false))
    following.push(await measure(change, true))
  }
  const middle = (runs, key) => median(runs.map((each) => each[key]))
  const added = (key) => middle(following, key) - middle(without, key)
  console.log(
    `${change}: followScreen() adds ${added('ms').toFixed(2)} ms to a frame of ${middle(without, 'ms').toFixed(2)} ms, and forces ${added('layouts')} layouts`,
  )
}
await browser.close()
