// The long run: node tests/truth/measure.js [--tasks 1000] [--seed 1] [--variant peer] [--out FILE]
import { rm, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { launchChromium } from '../../scripts/chromium.js'
import { FAULTS, TRUTHS } from './judge.js'
import { play } from './play.js'
import { buildShop } from './site.js'
import { drawTasks } from './tasks.js'

const { values } = parseArgs({
  options: {
    tasks: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    variant: { type: 'string', multiple: true, default: [] },
    out: { type: 'string' },
  },
})
const tasks = drawTasks(Number(values.tasks), Number(values.seed))
const folder = await buildShop(values.variant)
const browser = await launchChromium()
const onTask = ({ index }) => index % 100 || console.error(`Task ${index}`)
const result = await play(tasks, { browser, folder, onTask }).finally(async () => {
  await browser.close()
  await rm(folder, { recursive: true })
})

const { calls, counts, moves, falseAnswers, earlyAnswers, arrivals, errors } = result
const print = (labels) =>
  Object.entries(labels).forEach(([key, label]) =>
    console.log(`${String(counts[key]).padStart(6)}  ${label}`),
  )

console.log(`Chromium ${browser.version()}, ${['the shop', ...values.variant].join(', ')}`)
console.log(`${tasks.length} tasks, ${calls.length} calls, ${moves} moves by the person`)
console.log(`\nTrue answers: ${calls.length - falseAnswers.length}`)
print(TRUTHS)
console.log(`\nFalse answers: ${falseAnswers.length}`)
print(FAULTS)
console.log(
  `\nAnswered before the next tools were listed: ${earlyAnswers.length} of ${arrivals.length}`,
)
console.log(`Uncaught errors in the page: ${errors.length}`)
if (values.out) await writeFile(values.out, JSON.stringify({ calls, errors }, null, 1))
process.exitCode = falseAnswers.length ? 1 : 0
