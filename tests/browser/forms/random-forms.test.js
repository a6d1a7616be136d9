// Forms whose scripts clamp, mask, reset, rewrite, disable, reveal, render again, submit and autosave at
// random. No success may hold a value that means something else than was sent, or keep quiet about
// another field that changed. No refusal may leave the form changed, or let it save.
import { bareDocument } from '#support/host.js'
import { createFormTool } from '@webmcp/core'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { FORMATTERS } from './formatters.js'

const SEED = 20_300_131
const FORMS = 150
const CALLS_PER_FORM = 4
const AUTOSAVE_MS = 5
const NAMES = ['a', 'b', 'c', 'd', 'e']
const CHOICES = ['x', 'y', 'z']

const boxes = (type) => (name) =>
  CHOICES.map((value) => `<input type="${type}" name="${name}" value="${value}">`).join('')
const select = (attribute) => (name) =>
  `<select name="${name}" ${attribute}>${CHOICES.map((value) => `<option>${value}`).join('')}</select>`

/** The markup of each kind of field, and the values that an agent sends to it. */
const KINDS = {
  text: [(name) => `<input name="${name}" value="old">`, fc.constantFrom('new', 'old', 'a b', '')],
  checkbox: [(name) => `<input type="checkbox" name="${name}">`, fc.boolean()],
  select: [select(''), fc.constantFrom(...CHOICES)],
  radios: [boxes('radio'), fc.constantFrom(...CHOICES)],
  list: [select('multiple'), fc.subarray(CHOICES)],
  checkboxes: [boxes('checkbox'), fc.subarray(CHOICES)],
}

const PLAIN_KINDS = Object.keys(KINDS)
for (const [kind, { attributes, values }] of Object.entries(FORMATTERS)) {
  const sent = fc.constantFrom(...values.map(([value]) => value))
  KINDS[kind] = [(name) => `<input name="${name}" ${attributes}>`, sent]
}
const anyKind = fc.oneof(
  { arbitrary: fc.constantFrom(...PLAIN_KINDS), weight: 3 },
  { arbitrary: fc.constantFrom(...Object.keys(FORMATTERS)), weight: 1 },
)

function meansSame(kind, sent, held) {
  const { read, values } = FORMATTERS[kind] ?? {}
  if (!read) return `${held}`.toLowerCase() === `${sent}`
  return held !== '' && read(held) === new Map(values).get(sent)
}

/** The timer of each form that is about to save by itself. */
const autosaves = new Map()

/** What a script does to the fieldset of its target. `isSet`: its source is not as it began. */
const ACTIONS = {
  reset(target) {
    for (const one of target.querySelectorAll('input')) {
      if (one.type === 'text') one.value = one.defaultValue
      else one.checked = false
    }
    for (const one of target.querySelectorAll('select')) one.selectedIndex = 0
  },
  rewrite(target) {
    for (const one of target.querySelectorAll('input:not([type])'))
      one.value = one.value.toUpperCase()
  },
  // As a postcode's script does, which enters a town.
  derive(target, isSet) {
    for (const one of isSet ? target.querySelectorAll('input:not([type]), select') : []) {
      one.value = one.options ? 'z' : '3/3/2030'
    }
  },
  disable: (target, isSet) => (target.disabled = isSet),
  reveal: (target, isSet) => (target.hidden = !isSet),
  submit: (target) => target.form.requestSubmit(),
  autosave({ form }) {
    clearTimeout(autosaves.get(form))
    autosaves.set(
      form,
      setTimeout(() => autosaves.delete(form) && form.requestSubmit(), AUTOSAVE_MS),
    )
  },
  // As a framework does that makes new elements from its state.
  render(target) {
    for (const one of target.querySelectorAll('input, select')) {
      const copy = one.cloneNode(true)
      for (const option of copy.options ?? []) option.selected = one[option.index].selected
      if (one.type === 'text') copy.value = one.value
      one.replaceWith(copy)
    }
  },
}

const WHEN = {
  change: (run) => run(),
  focusout: (run) => queueMicrotask(run),
  input: (run) => setTimeout(run),
  submit: (run) => run(),
}

const script = fc
  .record({
    source: fc.constantFrom(...NAMES),
    target: fc.constantFrom(...NAMES),
    action: fc.constantFrom(...Object.keys(ACTIONS)),
    event: fc.constantFrom(...Object.keys(WHEN)),
  })
  .filter(({ action, event }) => event !== 'submit' || action === 'reset' || action === 'rewrite')

const plan = fc.tuple(...NAMES.map(() => anyKind)).chain((kinds) => {
  const values = Object.fromEntries(NAMES.map((name, at) => [name, KINDS[kinds[at]][1]]))
  const call = fc.record(values, { requiredKeys: [], noNullPrototype: true })
  return fc.record({
    kinds: fc.constant(kinds),
    scripts: fc.array(script, { minLength: 1, maxLength: 6 }),
    calls: fc.array(call, { minLength: CALLS_PER_FORM, maxLength: CALLS_PER_FORM }),
  })
})

/** Reads the page and the data by itself, so as not to share a mistake with the engine. */
function asValue(kind, entries) {
  if (kind === 'checkbox') return entries.length > 0
  return kind === 'list' || kind === 'checkboxes' ? entries : (entries[0] ?? '')
}
function entriesShown(fieldset) {
  const holders = fieldset.querySelectorAll('input:not([type]), :checked')
  return [...holders].map(({ value }) => value)
}
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b)

function build({ kinds, scripts }, name, parent) {
  const form = parent.appendChild(document.createElement('form'))
  const fields = NAMES.map((field, at) => `<fieldset>${KINDS[kinds[at]][0](field)}</fieldset>`)
  form.innerHTML = `${fields.join('')}<button>Save</button>`
  const fieldsetOf = (field) => form.children[NAMES.indexOf(field)]
  const read = (entriesOf) =>
    Object.fromEntries(NAMES.map((field, at) => [field, asValue(kinds[at], entriesOf(field))]))
  const shown = () => read((field) => entriesShown(fieldsetOf(field)))
  const initial = shown()

  for (const [at, kind] of kinds.entries()) {
    const format = ({ target }) => (target.value &&= FORMATTERS[kind].format(target.value))
    // A mask acts at each input, and a picker once it has lost the focus.
    const event = at % 2 ? 'input' : 'blur'
    if (kind in FORMATTERS) form.children[at].addEventListener(event, format, true)
  }

  for (const { source, target, action, event } of scripts) {
    const run = () => ACTIONS[action](fieldsetOf(target), !isSame(shown()[source], initial[source]))
    const listened = event === 'submit' ? form : fieldsetOf(source)
    listened.addEventListener(event, () => void WHEN[event](run), true)
    if (action === 'reveal' && source !== target) run()
  }

  // A page may go on to change a form that it has submitted.
  let atSubmit
  form.addEventListener('submit', ({ agentInvoked }) => {
    const hidden = NAMES.filter((field) => fieldsetOf(field).hidden)
    if (agentInvoked) atSubmit = { shown: shown(), hidden }
  })
  const saves = []
  const ownSaves = []
  function execute(data, { source }) {
    const got = read((field) => data.getAll(field))
    if (source === 'agent') saves.push({ got, ...atSubmit })
    else ownSaves.push(got)
    return 'Saved'
  }
  const tool = createFormTool(form, { name, description: 'Saves.', autoSubmit: true, execute })
  onTestFinished(tool.stop)
  return { form, shown, saves, ownSaves, tool }
}

function faultsIn(kinds, answer, args, before, saves, after) {
  if (answer.isError)
    return saves.length || !isSame(before, after) ? ['a refusal left a change'] : []
  if (saves.length !== 1) return [`${saves.length} saves`]
  const [{ got, shown, hidden }] = saves
  const note = answer.content[1]?.text ?? ''
  return NAMES.filter((name, at) => {
    const isSaid = note.includes(`\n${name}: ${JSON.stringify(shown[name])}`)
    const mustBeSaid = !isSame(shown[name], before[name]) && !hidden.includes(name)
    if (!(name in args)) return mustBeSaid && !isSaid
    return [got, shown].some((held) => !meansSame(kinds[at], args[name], held[name]))
  })
}

test(`${FORMS * CALLS_PER_FORM} calls get true answers`, async () => {
  // A host that only keeps the tools, since the browser's would take most of the time.
  const page = await bareDocument()
  const tools = new Map()
  page.modelContext = { registerTool: (tool) => void tools.set(tool.name, tool) }
  const parent = page.body
  const plans = fc.sample(plan, { seed: SEED, numRuns: FORMS })
  const forms = plans.map((each, at) => build(each, `form_${at}`, parent))
  await expect.poll(() => forms.every(({ tool }) => tool.getSnapshot().isRegistered)).toBe(true)
  const faults = []
  const counts = { saved: 0, told: 0, refused: 0 }

  // Side by side, since a refusal may wait a second for a field to become ready.
  await Promise.all(
    plans.map(async ({ kinds, scripts, calls }, at) => {
      const { form, shown, saves, ownSaves } = forms[at]
      for (const args of calls) {
        const before = shown()
        const answer = await tools.get(`form_${at}`).execute(args)
        const found = faultsIn(kinds, answer, args, before, saves.splice(0), shown())
        // The page's own timers may go on after an answer.
        do await new Promise((resolve) => setTimeout(resolve))
        while (autosaves.has(form))
        // A disabled field is not sent, and so reads as empty.
        const isChanged = (got) =>
          NAMES.some(
            (name) => !isSame(got[name], before[name]) && !['', 'false'].includes(`${got[name]}`),
          )
        const changesAtSubmit = scripts.some(({ event }) => event === 'submit')
        if (ownSaves.splice(0).some(isChanged) && answer.isError && !changesAtSubmit)
          found.push('a refusal was saved')
        if (found.length)
          faults.push(
            JSON.stringify({ found, kinds, scripts, args, before, answer, after: shown() }),
          )
        counts[answer.isError ? 'refused' : answer.content[1] ? 'told' : 'saved']++
      }
    }),
  )
  expect(faults.slice(0, 5)).toEqual([])
  // An engine that refused everything would pass the rest.
  expect(counts.saved).toBeGreaterThan(200)
  expect(Math.min(counts.told, counts.refused)).toBeGreaterThan(5)
}, 120_000)
