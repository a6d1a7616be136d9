import { markdownTable, publish } from '../scripts/figures.js'
import { median } from './statistics.js'

const PEERS = { react: ['use-webmcp-tool', 'usewebmcp'], vue: ['@vueuse/core'] }

/** The raw API as each entry's framework would use it. */
const RAW = {
  '@webmcp/core': 'raw API',
  '@webmcp/react': 'bare React effect',
  '@webmcp/vue': 'bare Vue hook',
  '@webmcp/svelte': 'bare Svelte action',
}

const TITLES = {
  mount: 'Mount',
  rerender: 'Unchanged re-render',
  change: 'A call that changes state',
  call: 'A call that changes nothing',
}

/** Those of its own framework. An entry that has none among the samples meets the best of all. */
function peersOf(name, samples) {
  const measured = (names = []) => names.filter((peer) => peer in samples)
  const own = measured(PEERS[name.split('/')[1]])
  return own.length ? own : measured(Object.values(PEERS).flat())
}

const rounded = (value) => (Number.isFinite(value) ? Number(value.toPrecision(3)) : '')

/** `columns` maps each heading to the function that gives a subject's cell. */
function table(title, names, columns) {
  const row = (name) => [name, ...Object.values(columns).map((cell) => cell(name))]
  publish(title, markdownTable([['Subject', ...Object.keys(columns)], ...names.map(row)]))
}

const medianOf = (samples, key) => (name) =>
  median(samples[name].flatMap((sample) => sample[key] ?? []))

/** `samples` maps each subject to its results, one for each mount or batch. */
export function reportTimes(title, samples, keys) {
  function column(key) {
    const time = medianOf(samples, key)
    const ratio = (name) => time(name) / Math.min(...peersOf(name, samples).map(time))
    const cell = (name) =>
      rounded(time(name)) + (name.startsWith('@webmcp') ? ` (${ratio(name).toFixed(2)})` : '')
    return [TITLES[key], cell]
  }
  const renders = (name) => rounded(medianOf(samples, 'callRenders')(name))
  table(title, Object.keys(samples), {
    ...Object.fromEntries(keys.map(column)),
    ...(keys.includes('call') && { 'Renders for that call': renders }),
  })
  for (const name of Object.keys(samples)) {
    if (medianOf(samples, 'reregistrations')(name)) console.log(`${name} registers on a re-render.`)
  }
}

export function reportGrowth(samples) {
  const [small, large] = [medianOf(samples, 'small'), medianOf(samples, 'large')]
  table('From 100 to 1,000', Object.keys(samples), {
    '100, ms': (name) => rounded(small(name)),
    '1,000, ms': (name) => rounded(large(name)),
    Growth: (name) => `${rounded(large(name) / small(name))} ×`,
  })
}

export function reportLarge(samples, large) {
  const [mount, heap] = [medianOf(large, 'mount'), medianOf(large, 'heap')]
  table('10,000 tools', Object.keys(RAW), {
    'Mount, ms': (name) => rounded(mount(name)),
    'Growth from 1,000': (name) => `${rounded(mount(name) / medianOf(samples, 'mount')(name))} ×`,
    'Heap for each tool, kB': (name) => rounded((heap(name) - heap(RAW[name])) / 10),
  })
}
