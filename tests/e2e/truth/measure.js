// The long run: node tests/e2e/truth/measure.js [--tasks 1000] [--seed 1] [--variant NAME] [--out FILE]
// ./build.js has the variants.
import { rm, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { launchChromium, WEBMCP_FLAG } from '../../../scripts/chromium.js'
import { buildShop } from './build.js'
import { FAULTS, TRUTHS } from './judge.js'
import { blockOf } from './judge-page.js'
import { play } from './play.js'
import { drawTasks } from './tasks.js'

const { values } = parseArgs({
  options: {
    tasks: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    pages: { type: 'string', default: '4' },
    variant: { type: 'string', multiple: true, default: [] },
    out: { type: 'string' },
  },
})
const tasks = drawTasks(Number(values.tasks), Number(values.seed))
const folder = await buildShop(values.variant)
const browser = await launchChromium([WEBMCP_FLAG, '--disable-gpu'])
const onTask = ({ index }) => index % 100 || console.error(`Task ${index}`)
const pages = Number(values.pages)
const result = await play(tasks, { browser, folder, onTask, pages }).finally(async () => {
  await browser.close()
  await rm(folder, { recursive: true })
})

const { calls, counts, falseAnswers, lostEdits, earlyAnswers, arrivals, errors } = result
const print = (count, label) => console.log(`${String(count).padStart(6)}  ${label}`)
const printEach = (labels) => Object.keys(labels).forEach((key) => print(counts[key], labels[key]))
const printCalls = (label, test) => print(calls.filter(test).length, label)

console.log(`Chromium ${browser.version()}, ${['the shop', ...values.variant].join(', ')}`)
console.log(`${tasks.length} tasks, ${calls.length} calls`)
printCalls('Retries', (call) => call.isRetry)
printCalls(
  'Cancelled, and saved by then',
  (call) => call.verdict === 'cancelled' && call.traces[0]?.index < call.end,
)
printCalls('Writes after a pause', (call) => call.mishaps.pause)
printCalls('Fills that the person typed into', (call) => call.screen?.wasTypedInto)
printCalls('Fills refused for a field that was reset', (call) =>
  call.answer.text?.includes('the page left it'),
)
printCalls("Saves refused for another tab's edit", (call) =>
  call.answer.text?.includes('changed meanwhile'),
)
printCalls('Refusals as "unpaid when last read", though paid since', (call) => call.isOvertaken)
printCalls('Page blocks', (call) => blockOf(call.answer))
console.log(`\nTrue answers: ${calls.length - falseAnswers.length}`)
printEach(TRUTHS)
console.log(`\nFalse answers: ${falseAnswers.length}`)
printEach(FAULTS)
for (const call of falseAnswers.slice(0, 3)) console.log(JSON.stringify(call))
console.log(`\nLost edits: ${lostEdits.length}`)
console.log(
  `Answered before the next tools were listed: ${earlyAnswers.length} of ${arrivals.length}`,
)
console.log(`Uncaught errors in the page: ${errors.length}`)
if (values.out) await writeFile(values.out, JSON.stringify({ calls, lostEdits, errors }))
process.exitCode = falseAnswers.length || lostEdits.length ? 1 : 0
