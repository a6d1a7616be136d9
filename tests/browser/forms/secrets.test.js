// Random forms with a secret in each private place. No schema, listing, answer, error or page block may hold one.
import { container } from '#support/host.js'
import { replaceHost } from '#support/hostless.js'
import { unloadLazyEntries } from '#support/lazy.js'
import * as main from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import * as lazy from '@webmcp/core/lazy'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'

const SEED = 20_300_131
const FORMS = 5

const input = (attributes) => (secret) => `<input ${attributes} value="${secret}">`
const marked = (html) => (secret) =>
  `<div data-webmcp-private>${html.replaceAll('$', secret)}</div>`
const around = (html) => (secret) => html.replaceAll('$', `<b data-webmcp-private>${secret}</b>`)

/** The markup of each private place, by the name of its field. */
const PLACES = {
  login: input('name="login" type="password"'),
  revealed: input('name="revealed" type="password"'),
  dots: input('name="dots" style="-webkit-text-security: disc"'),
  pan: input('name="pan" autocomplete="billing cc-number"'),
  sms: input('name="sms" autocomplete="one-time-code"'),
  cardNumber: input('name="cardNumber"'),
  'card[cvc]': input('name="card[cvc]"'),
  user_ssn: input('name="user_ssn"'),
  otp: input('name="otp"'),
  field_7: (secret) => `<label>Security code ${input('name="field_7"')(secret)}</label>`,
  csrf: input('name="csrf" type="hidden"'),
  'rows[0][cost]': input('name="rows[0][cost]"'),
  diary: marked('<textarea name="diary" placeholder="$">$</textarea>'),
  account: marked('<label>$ <select name="account"><option>$<option value="1$">$</select></label>'),
  doctor: marked(
    '<fieldset><legend>$</legend><label><input type="radio" name="doctor" value="$" checked>$</label><input type="radio" name="doctor"></fieldset>',
  ),
  sum: marked('<input name="sum" type="number" max="$" aria-label="$">'),
  nameless: marked('<label>$ <input value="$"></label>'),
  payee: (secret) =>
    `<select name="payee"><option>Ann<option data-webmcp-private selected>${secret}</select>`,
  labelled: around('<label>For $ <input name="labelled"></label>'),
  hinted: around('<input name="hinted" aria-describedby="hint"><p id="hint">Like $</p>'),
}
const NAMES = Object.keys(PLACES)

/** How the app's submit ends. Each gets all of the form's data. */
const ENDINGS = {
  saves: () => 'Saved',
  'throws its data': (data) => Promise.reject(Object.fromEntries(data)),
  'throws its request': (data) => Promise.reject(new Error(`POST ?${new URLSearchParams(data)}`)),
  'returns a 422': (data) => Response.json(Object.fromEntries(data), { status: 422 }),
  'names its fields': (data) =>
    new main.FieldError([...data].map(([name, text]) => [name, `${text}?`])),
}

/** What the page does when the public field changes. */
const SCRIPTS = {
  nothing() {},
  'changes the private fields': (field) =>
    field.type !== 'radio' && field.type !== 'select-one' && (field.value &&= `${field.value}0`),
  'finds them invalid': (field) =>
    field.setCustomValidity(field.value && `${field.value} is wrong.`),
}

const plan = fc.record({
  order: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
  calls: fc.array(
    fc.record({
      script: fc.constantFrom(...Object.keys(SCRIPTS), 'nothing'),
      named: fc.subarray(NAMES, { maxLength: 1 }),
      value: fc.constantFrom('x', 1e12),
    }),
    { minLength: 5, maxLength: 5 },
  ),
  isAsItIs: fc.boolean(),
  resultFormat: fc.constantFrom('mcp', 'json'),
})

/** No call of this one is refused, so it reaches each ending. */
const CALM = {
  order: NAMES,
  calls: Object.keys(ENDINGS).map(() => ({ script: 'nothing', named: [] })),
}
const plans = [CALM, ...fc.sample(plan, { seed: SEED, numRuns: FORMS })]

test.each([
  ['lazy', lazy],
  ['main', main],
])('the %s entry tells no secret', async (_, { createFormTool, describePage }) => {
  const secretOf = (name) => `7355608${NAMES.indexOf(name) + 10}`
  const told = []
  replaceHost()
  unloadLazyEntries()
  onTestFinished(describePage())

  for (const { order, calls, resultFormat, isAsItIs } of plans) {
    const parent = container()
    const places = order.map((name) => PLACES[name](secretOf(name)))
    parent.innerHTML = `<form><input name="note" value="Public">${places.join('')}<button>Save</button><p></p></form>`
    const form = parent.firstChild
    const fields = [...form.querySelectorAll('input, select, textarea')].slice(1)
    let call
    const execute = isAsItIs ? undefined : (data) => ENDINGS[call.ending](data)
    // The page's own script shows all that it has sent.
    if (isAsItIs) {
      form.onsubmit = (event) => {
        event.preventDefault()
        form.lastChild.textContent = `Sent ${[...new FormData(form).values()].slice(0, 9).join(' ')}`
      }
    }
    const options = { name: 'save', description: 'Saves.', autoSubmit: true, omit: ['rows.cost'] }
    const tool = createFormTool(form, { ...options, resultFormat, execute, onError() {} })
    onTestFinished(tool.stop)
    // The person shows their password, and only then opens the assistant.
    await new Promise((resolve) => setTimeout(resolve))
    form.revealed.type = 'text'
    const client = createClient()
    const list = async () => JSON.stringify(await client.listTools())
    await expect.poll(list).toMatch(/read_page.*"save"|"save".*read_page/)

    form.note.onchange = () => fields.forEach(SCRIPTS[call.script])
    // Each field puts its secret back, so that a refusal would have that to quote.
    for (const field of fields.filter((one) => one.defaultValue && one.type !== 'radio')) {
      field.oninput = () => (field.value = field.defaultValue)
    }
    for (const [at, next] of calls.entries()) {
      call = { ...next, ending: Object.keys(ENDINGS)[at] }
      const args = Object.fromEntries(call.named.map((name) => [name, call.value]))
      told.push(await client.callTool('save', { ...args, note: `Public ${at}` }))
      told.push(await client.callTool('read_page', {}), await list())
      for (const field of fields) field.setCustomValidity('')
    }
    tool.stop()
    parent.remove()
  }

  const texts = told.map((one) => JSON.stringify(one))
  const leaks = NAMES.flatMap((name) => {
    const text = texts.find((one) => one.includes(secretOf(name)))
    return text ? `${name} in ${text}` : []
  })
  expect(leaks).toEqual([])
  // To tell nothing at all would pass the rest.
  for (const sign of ['Public 3', 'Saved', 'POST ?note=', '422', 'did not run', 'Sent Public']) {
    expect(texts.join()).toContain(sign)
  }
})
