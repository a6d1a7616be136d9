// Every rule through every entry and host, and every slow suite, in the current Chromium and in 150.
// With arguments, it runs only those parts.
import { execa } from 'execa'

const SLOW = 'tests/slow.config.js'
const HIDDEN = 'tests/hidden.config.js'

/** Each is one run of Vitest. A part is a project's name, with `@150` for Chromium 150. */
const RUNS = [
  {
    parts: [
      'jsdom-150',
      'jsdom-156',
      'ai-7',
      'server',
      'chromium',
      'chromium-long',
      'e2e',
      'e2e-long',
    ],
  },
  { parts: ['firefox', 'lowest-peers'] },
  { parts: ['hidden', 'hidden-long'], config: HIDDEN },
  { parts: ['chromium@150', 'chromium-long@150', 'e2e@150', 'e2e-long@150'] },
  { parts: ['routers', 'mcp', 'truth', 'leaks', 'install', 'consumers'], config: SLOW },
  { parts: ['routers@150', 'truth@150', 'consumers@150'], config: SLOW },
]

function stop(message) {
  console.error(message)
  process.exit(1)
}

async function findChromium150() {
  const { stdout } = await execa(`${import.meta.dirname}/chromium-150.sh`, { stderr: 'inherit' })
  return stdout || stop('Debian does not serve Chromium 150. Set CHROMIUM_150_PATH to a copy.')
}

const known = RUNS.flatMap(({ parts }) => parts)
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known
const unknown = wanted.find((part) => !known.includes(part))
if (unknown) stop(`There is no part "${unknown}". The parts are: ${known.join(' ')}`)

const run = execa({ stdio: 'inherit', preferLocal: true })
await run`pnpm --silent tarballs`
await run`pnpm --silent build`

const failures = []
for (const { parts, config = 'vitest.config.js' } of RUNS) {
  const chosen = parts.filter((part) => wanted.includes(part))
  if (!chosen.length) continue
  console.log(`== ${chosen.join(' ')}`)
  const env = { MATRIX: '1' }
  if (chosen[0].endsWith('@150')) env.CHROMIUM_PATH = await findChromium150()
  const projects = chosen.map((part) => `--project=${part.replace('@150', '')}`)
  const { failed } = await run({ env, reject: false })`vitest run --config ${config} ${projects}`
  if (failed) failures.push(chosen.join(' '))
}
if (failures.length) stop(`These runs failed:\n${failures.join('\n')}`)
