// The options that every kit's form offers. No value can be guessed from its label.
const numbered = (prefix, labels) => labels.map((label, at) => ({ value: prefix + at, label }))

export const PLANS = numbered('p', ['Free', 'Team', 'Team plus'])
export const COLOURS = numbered('c', ['Red', 'Green', 'Blue', 'Black'])
export const CITIES = numbered('t', ['Oslo', 'Bergen', 'Lund', 'Lund North'])
export const SIZES = numbered('s', ['Small', 'Large'])
export const ROOMS = numbered(
  'r',
  Array.from({ length: 300 }, (_, at) => `Room ${at}`),
)

/** All that a form needs to become a tool. */
export const TOOL = { toolname: 'save', tooldescription: 'Saves.', toolautosubmit: '' }

export const INITIAL = {
  name: 'Ada',
  plan: 'p0',
  colours: ['c0', 'c3'],
  city: 't0',
  room: 'r1',
  active: false,
  terms: true,
  size: 's0',
  price: 5,
  start: '2030-01-15',
}

export const initial = (...keys) =>
  structuredClone(
    keys.length ? Object.fromEntries(keys.map((key) => [key, INITIAL[key]])) : INITIAL,
  )
