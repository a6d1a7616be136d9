// How much two agents read for the same tasks: node tests/e2e/truth/shop/measure-reading.js [--tasks 100]
import { rm } from 'node:fs/promises'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { launchChromium } from '../../../../scripts/chromium.js'
import { shop } from './app.js'
import { readThrough } from './readers.js'
import { drawTasks } from '../tasks.js'

const { values } = parseArgs({ options: { tasks: { type: 'string', default: '100' } } })
const tasks = drawTasks(Number(values.tasks), 1)
const browser = await launchChromium()

async function measure(variants, listsOnce) {
  const folder = await shop.build(variants)
  return readThrough(tasks, { browser, folder, listsOnce }).finally(() =>
    rm(folder, { recursive: true }),
  )
}

// The first agent has no use for page blocks, so it is spared them.
const [each, once] = await Promise.all([measure(['no-sight'], false), measure([], true)]).finally(
  () => browser.close(),
)
const row = ({ writes, ...counts }) => ({ writes: writes.length, ...counts })
const share = (key) => `${((100 * once[key]) / each[key]).toFixed(1)}%`
const isSameWork = isDeepStrictEqual(each.writes, once.writes)

console.log(`Chromium ${browser.version()}, ${tasks.length} tasks`)
console.table({ 'Lists after each call': row(each), 'Lists once': row(once) })
console.log(`${share('bytes')} of the bytes, in ${share('roundTrips')} of the round trips`)
console.log(`The two made ${isSameWork ? 'the same' : 'different'} writes.`)
process.exitCode = isSameWork && !once.gone ? 0 : 1
