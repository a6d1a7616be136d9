import { median } from './statistics.js'

const RAW = 'raw API'
const REACT_PEERS = ['use-webmcp-tool', 'usewebmcp']
const VUE_PEERS = ['@vueuse/core']

/** Core and Svelte have no peer of their own, and meet the best of all. */
const PEERS = {
  '@webmcp/react': REACT_PEERS,
  '@webmcp/vue': VUE_PEERS,
  '@webmcp/core': [...REACT_PEERS, ...VUE_PEERS],
  '@webmcp/svelte': [...REACT_PEERS, ...VUE_PEERS],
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

/** `samples` and `large` map each subject to its results, one for each mount or batch. */
export function report(samples, large) {
  const titles = { mount: 'Mount', rerender: 'Unchanged re-render', call: 'Call' }
  for (const [key, title] of Object.entries(titles)) {
    const time = medianOf(samples, key)
    table(title, samples, {
      ms: time,
      '× raw': (name) => time(name) / time(RAW),
      '× best peer': (name) => PEERS[name] && time(name) / Math.min(...PEERS[name].map(time)),
    })
  }

  table('Counts', samples, {
    'renders at mount': medianOf(samples, 'mountRenders'),
    'renders per call': medianOf(samples, 'callRenders'),
    're-registrations': medianOf(samples, 'reregistrations'),
  })

  if (!Object.keys(large).length) return
  const growth = (key) => (name) => medianOf(large, key)(name) / medianOf(samples, key)(name)
  table('From 1,000 to 10,000 tools', large, {
    'mount ms': medianOf(large, 'mount'),
    'time growth': growth('mount'),
    'heap MB': medianOf(large, 'heap'),
    'heap growth': growth('heap'),
  })
}
