// Times one call that fills every field of a form and submits it: by the SDK, and by
// Chromium itself with no SDK. docs/figures.md has the method.
import { parseArgs } from 'node:util'
import { build } from 'esbuild'
import { launchChromium } from '../scripts/chromium.js'
import { markdownTable, publish } from '../scripts/figures.js'
import { mean, median } from './statistics.js'

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '20' } } })
const rounds = Number(values.rounds)
if (!(rounds >= 1)) throw new Error('--rounds must be a number from 1.')

const WARM_UP_ROUNDS = 3
const FRAME_MS = 1000 / 60
const COLUMNS = [
  ['answered', median],
  ['answered', mean],
  ['painted', median],
]
const CASES = [
  ...[50, 500, 2000].map((size) => ({ kind: 'fields', size })),
  ...[50, 500, 5000].map((size) => ({ kind: 'options', size })),
]

/**
 * Runs in the page. Resolves to the milliseconds from the call to its answer, and to those plus the
 * work of the next frame. `phase` is how far into the time between two frames the call starts.
 */
async function timeCall({ kind, size, filler, phase }) {
  const names = Array.from({ length: size }, (_, at) => `n${at}`)
  const fields =
    kind === 'fields'
      ? names.map((name) => `<p><label>${name} <input name="${name}"></label></p>`).join('')
      : `<select name="list" multiple>${names.map((name) => `<option>${name}`).join('')}</select>`
  const args =
    kind === 'fields' ? Object.fromEntries(names.map((name) => [name, name])) : { list: names }
  document.body.innerHTML = `<form>${fields}<button>Send</button></form>`
  const [form] = document.forms
  const name = `fill_${crypto.randomUUID().slice(0, 8)}`

  let saved
  const execute = (data) => void (saved = data)
  let offered
  if (filler === 'sdk') {
    offered = sdk.createFormTool(form, { name, description: 'Sends.', autoSubmit: true, execute })
  } else {
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      event.respondWith(Promise.resolve(execute(new FormData(form))))
    })
    form.toggleAttribute('toolautosubmit')
    form.setAttribute('tooldescription', 'Sends.')
    form.setAttribute('toolname', name)
  }

  let tool
  while (!tool) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50 + phase)))
    tool = (await document.modelContext.getTools()).find((each) => each.name === name)
  }
  const start = performance.now()
  await document.modelContext.executeTool(tool, args)
  const answered = performance.now() - start
  // A quick answer may come before the frame that shows its values. The wait for it is no work.
  await new Promise(requestAnimationFrame)
  const frameStart = performance.now()
  await scheduler.postTask(() => {}, { priority: 'user-blocking' })
  const painted = answered + performance.now() - frameStart
  offered?.stop()
  if (`${[...(saved?.values() ?? [])]}` !== `${names}`)
    throw new Error(`${filler} saved other values.`)
  return { answered, painted }
}

const { outputFiles } = await build({
  stdin: {
    contents: "export { createFormTool } from '@webmcp/core'",
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  minify: true,
  write: false,
  globalName: 'sdk',
  define: { 'process.env.NODE_ENV': '"production"' },
})

const browser = await launchChromium()
try {
  const page = await browser.newPage()
  // WebMCP needs a secure context. No request leaves the browser.
  await page.route('**/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
  )
  await page.goto('http://localhost/')
  await page.addScriptTag({ content: outputFiles[0].text })

  const rows = [['Filled', 'Answered, median', 'Answered, mean', 'Answered and painted, median']]
  for (const { kind, size } of CASES) {
    const times = { sdk: [], chromium: [] }
    for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
      for (const filler in times) {
        // Whether a frame falls inside a call depends on when it starts, and an agent may call at any time.
        const phase = (Math.max(round, 0) / rounds) * FRAME_MS
        const time = await page.evaluate(timeCall, { kind, size, filler, phase })
        if (round >= 0) times[filler].push(time)
      }
    }
    const cells = COLUMNS.map(([key, average]) => {
      const [ours, theirs] = Object.values(times).map((all) =>
        average(all.map((time) => time[key])),
      )
      return `${ours.toFixed(1)} / ${theirs.toFixed(1)} (${(ours / theirs).toFixed(2)})`
    })
    rows.push([`${size} ${kind}`, ...cells])
  }
  publish('Filling a form', markdownTable(rows))
} finally {
  await browser.close()
}
