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
  mount: 'mount',
  rerender: 'unchanged re-render',
  change: 'a call that changes state',
  call: 'a call that changes nothing',
}

/** Those of its own framework. An entry that has none among the samples meets the best of all. */
function peersOf(name, samples) {
  const measured = (names = []) => names.filter((peer) => peer in samples)
  const own = measured(PEERS[name.split('/')[1]])
  return own.length ? own : measured(Object.values(PEERS).flat())
}

const rounded = (value) => (Number.isFinite(value) ? Number(value.toPrecision(3)) : '')

function table(title, samples, columns) {
  console.log(`\n${title}`)
  const row = (name) =>
    Object.fromEntries(Object.entries(columns).map(([head, cell]) => [head, rounded(cell(name))]))
  console.table(Object.fromEntries(Object.keys(samples).map((name) => [name, row(name)])))
}

const medianOf = (samples, key) => (name) =>
  median(samples[name].flatMap((sample) => sample[key] ?? []))

/** `samples` maps each subject to its results, one for each mount or batch. */
export function reportTimes(setting, samples, keys) {
  for (const key of keys) {
    const time = medianOf(samples, key)
    table(`${setting}: ${TITLES[key]}`, samples, {
      ms: time,
      '× best peer': (name) =>
        name.startsWith('@webmcp') && time(name) / Math.min(...peersOf(name, samples).map(time)),
      ...(key === 'rerender'
        ? { registrations: medianOf(samples, 'reregistrations') }
        : { renders: medianOf(samples, `${key}Renders`) }),
    })
  }
}

export function reportGrowth(samples) {
  const [small, large] = [medianOf(samples, 'small'), medianOf(samples, 'large')]
  table('From 100 to 1,000', samples, {
    '100, ms': small,
    '1,000, ms': large,
    growth: (name) => large(name) / small(name),
  })
}

export function reportLarge(samples, large) {
  const growth = (key) => (name) => medianOf(large, key)(name) / medianOf(samples, key)(name)
  const heap = medianOf(large, 'heap')
  table('From 1,000 to 10,000 tools', large, {
    'mount ms': medianOf(large, 'mount'),
    'time growth': growth('mount'),
    'heap MB': heap,
    'kB a tool, over raw': (name) => RAW[name] && (heap(name) - heap(RAW[name])) / 10,
    'heap growth': growth('heap'),
  })
}
