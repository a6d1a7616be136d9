// The long run: node tests/e2e/truth/measure.js [--app shop] [--tasks 1000] [--seed 1] [--pages 8]
//   [--variant NAME] [--out FILE]
// Without --app it runs all of ./apps.js. ./build.js has the variants.
import { rm, writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { APPS } from './apps.js'
import { FAULTS, TRUTHS } from './judge.js'
import { play } from './play.js'
import { isRefusedForMove, score } from './score.js'
import { launchBrowser } from './tab.js'
import { drawTasks } from './tasks.js'

const { values } = parseArgs({
  options: {
    app: { type: 'string', multiple: true, default: Object.keys(APPS) },
    tasks: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    pages: { type: 'string', default: '8' },
    variant: { type: 'string', multiple: true, default: [] },
    out: { type: 'string' },
  },
})
const unknown = values.app.find((name) => !Object.hasOwn(APPS, name))
if (unknown) throw new Error(`There is no app "${unknown}". There are: ${Object.keys(APPS)}.`)

function rowOf(tasks) {
  const { calls, finished, falseAnswers, inDoubt, needlessRefusals } = score(tasks)
  return {
    tasks: tasks.length,
    finished: finished.length,
    calls: calls.length,
    false: falseAnswers.length,
    'in doubt': inDoubt.length,
    'needless refusals': needlessRefusals.length,
    'refused for a move': calls.filter(isRefusedForMove).length,
    'of those needless': needlessRefusals.filter(isRefusedForMove).length,
  }
}

function report({
  tasks,
  counts,
  falseAnswers,
  lostEdits,
  earlyAnswers,
  arrivals,
  errors,
  crashes,
}) {
  console.table({
    All: rowOf(tasks),
    Hidden: rowOf(tasks.filter((task) => task.isHidden)),
    Undisturbed: rowOf(tasks.filter((task) => task.isUndisturbed)),
  })
  for (const [verdict, label] of Object.entries({ ...TRUTHS, ...FAULTS })) {
    const sign = verdict in FAULTS ? 'false' : 'true '
    if (counts[verdict]) console.log(`${String(counts[verdict]).padStart(6)}  ${sign}  ${label}`)
  }
  for (const call of falseAnswers.slice(0, 3)) console.log(JSON.stringify(call))
  console.log(`Lost edits: ${lostEdits.length}`)
  console.log(
    `Answered before the next tools were listed: ${earlyAnswers.length} of ${arrivals.length}`,
  )
  console.log(`Uncaught errors in the page: ${errors.length}`)
  console.log(`Tabs that crashed: ${crashes.length} ${crashes}`)
}

async function measure(name) {
  const [app, variants, start] = [APPS[name], values.variant, Date.now()]
  const tasks = drawTasks(Number(values.tasks), Number(values.seed))
  const folder = await app.build(variants)
  const browser = await launchBrowser()
  const onTask = ({ index }) => index % 100 || console.error(`Task ${index}`)
  try {
    const pages = Number(values.pages)
    const result = await play(tasks, { app, browser, folder, variants, onTask, pages })
    const seconds = Math.round((Date.now() - start) / 1000)
    console.log(`\n${[name, ...variants].join(', ')}: Chromium ${browser.version()}, ${seconds} s`)
    report(result)
    return result
  } finally {
    await browser.close()
    if (folder) await rm(folder, { recursive: true })
  }
}

const results = {}
for (const name of values.app) {
  const { calls, falseAnswers, lostEdits, errors } = await measure(name)
  results[name] = { calls, lostEdits, errors }
  if (falseAnswers.length || lostEdits.length) process.exitCode = 1
}
if (values.out) await writeFile(values.out, JSON.stringify(results))
