// Forms whose scripts reset, rewrite, disable, reveal, render again and submit at random. No success may differ from
// what `execute` got and the page showed without saying so, and no refusal may leave the form changed.
import { bareDocument } from '#support/host.js'
import { createFormTool } from '@webmcp/core'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'

const SEED = 20_300_131
const FORMS = 250
const CALLS_PER_FORM = 4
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
  disable: (target, isSet) => (target.disabled = isSet),
  reveal: (target, isSet) => (target.hidden = !isSet),
  submit: (target) => target.form.requestSubmit(),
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

const plan = fc.tuple(...NAMES.map(() => fc.constantFrom(...Object.keys(KINDS)))).chain((kinds) => {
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
  function execute(data, { source }) {
    if (source === 'agent') saves.push({ got: read((field) => data.getAll(field)), ...atSubmit })
    return 'Saved'
  }
  const tool = createFormTool(form, { name, description: 'Saves.', autoSubmit: true, execute })
  onTestFinished(tool.stop)
  return { shown, saves, tool }
}

function faultsIn(answer, args, before, saves, after) {
  if (answer.isError)
    return saves.length || !isSame(before, after) ? ['a refusal left a change'] : []
  if (saves.length !== 1) return [`${saves.length} saves`]
  const [{ got, shown, hidden }] = saves
  const note = answer.content[1]?.text ?? ''
  return NAMES.filter((name) => {
    const isSaid = note.includes(`\n${name}: ${JSON.stringify(shown[name])}`)
    const mustBeSaid = !isSame(shown[name], before[name]) && !hidden.includes(name)
    if (!(name in args)) return mustBeSaid && !isSaid
    return [got, shown].some((held) => `${held[name]}`.toLowerCase() !== `${args[name]}`)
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
      const { shown, saves } = forms[at]
      for (const args of calls) {
        const before = shown()
        const answer = await tools.get(`form_${at}`).execute(args)
        const found = faultsIn(answer, args, before, saves.splice(0), shown())
        if (found.length)
          faults.push(
            JSON.stringify({ found, kinds, scripts, args, before, answer, after: shown() }),
          )
        counts[answer.isError ? 'refused' : answer.content[1] ? 'told' : 'saved']++
        // The page's own timers may go on after a save.
        await new Promise((resolve) => setTimeout(resolve))
      }
    }),
  )
  expect(faults.slice(0, 5)).toEqual([])
  // An engine that refused everything would pass the rest.
  expect(counts.saved).toBeGreaterThan(400)
  expect(Math.min(counts.told, counts.refused)).toBeGreaterThan(10)
}, 120_000)
