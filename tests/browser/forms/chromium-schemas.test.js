// Chromium 156's own engine is the oracle for ours: the same markup gives the same schema,
// and the same arguments give the same FormData, or a refusal. The last test lists each difference.
import { agent, container, isOld, useAgent } from '#support/host.js'
import { describe, expect, test } from 'vitest'
import { echo, offerMarkup } from './markup.js'

useAgent()

const REFUSED = 'refused'
const page = (id, html) => {
  const [inside, outside = ''] = html.split('</form>')
  const whole = `<form id="ID">${inside}<button name="go" value="1">Go</button></form>${outside}`
  return whole.replaceAll('ID', id)
}

async function browsers(html) {
  const parent = container()
  parent.innerHTML = page('theirs', html)
  const form = parent.querySelector('form')
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    event.respondWith(Promise.resolve(echo(new FormData(form, event.submitter))))
  })
  form.toggleAttribute('toolautosubmit', true)
  form.setAttribute('tooldescription', 'Sends.')
  form.setAttribute('toolname', 'theirs')
  const { inputSchema } = await agent.waitForTool('theirs')
  return { form, inputSchema, call: (args) => agent.callTool('theirs', args).catch(() => REFUSED) }
}

async function ours(html) {
  const { form, schema } = await offerMarkup(page('ours', html))
  async function call(args) {
    const before = echo(new FormData(form))
    const answer = await agent.callTool('send', args)
    if (!answer.isError) return answer.content[0].text
    expect(echo(new FormData(form)), 'a refused call changes no field').toBe(before)
    return REFUSED
  }
  return { form, inputSchema: await schema(), call }
}

async function observe(engine, html, calls) {
  const { form, inputSchema, call } = await engine(html)
  const data = []
  for (const args of calls) {
    data.push(await call(args))
    form.reset()
  }
  return { ...inputSchema, data }
}

const input = (attributes, ...values) => [
  `<input name="a" ${attributes}>`,
  values.map((a) => ({ a })),
]
const OTHER = '<input name="other" value="kept">'

/** Markup, and the arguments of some calls. What follows `</form>` lies outside the form. */
const ALIKE = [
  ...['text', 'search', 'tel', 'password'].map((type) =>
    input(`type="${type}"`, 'é 😀', '', 5, true, ['x'], {}),
  ),
  input('type="email"', 'a@b.c', ' a@b.c ', 'a'),
  input('type="email" multiple', 'a@b.c, d@e.f', 'a@b.c, d'),
  input('type="url"', 'https://example.com/?a=1', 'example'),
  input('required pattern="[a-z]+"', 'abc', 'abc1', ''),
  input('pattern="["', 'x'),
  input('type="number"', 3, -0, '5', 1.5, 'x', true),
  input('type="number" min="2" max="8" step="2"', 2, 8, 0, 10, 3),
  input('type="number" min="1" step="2"', 3, 4),
  input('type="number" min="0.05" step="0.01"', 0.07, 19.99, 0.075),
  input('type="number" step="any"', 0.125),
  input('type="number" step="-1" min="x"', 1),
  input('type="number" value="1.5"', 2.5, 2),
  input('type="range"', 0, 73, '100'),
  input('type="range" min="1" max="9" step="2"', 5),
  input(
    'type="date" min="2030-01-01" toolparamdescription="When"',
    '2030-01-31',
    '2029-12-31',
    '2030-02-30',
    'x',
    '',
  ),
  input('type="month"', '2030-01', '2030-13'),
  input('type="week"', '2030-W05', '2030-05'),
  input('type="time"', '14:30', '14:30:00', '14:30:15', '25:00'),
  input('type="time" step="1"', '14:30:15'),
  input('type="time" step="0.1"', '14:30:15.5'),
  input('type="datetime-local"', '2030-01-31T14:30', '2030-01-31 14:30', '2030-01-31T14:30Z'),
  input('type="datetime-local" step="1"', '2030-01-31T14:30:15'),
  input('type="color"', '#AABBCC'),
  input('type="checkbox" value="yes"', true, false, 'true', 1, 'on'),
  input('type="checkbox" checked required', true, false),
  input('type="checkbox" readonly', true),
  input('type="radio"', 'on', 'off'),
  ...['type="hidden"', 'type="file"', 'disabled', 'readonly value="v"'].map((locked) =>
    input(locked, 'x'),
  ),
  input('aria-description="Described"'),
  ['<textarea name="a" required>old</textarea>', [{ a: 'a\r\nb' }, { a: '' }, {}]],
  [`<input name="a" required>${OTHER}`, [{ a: 'x' }, { other: 'x' }, { a: 'x', nobody: 1 }]],
  [`<input name="a" type="number">${OTHER}`, [{ other: 'x', a: 'x' }]],
  [
    `<fieldset toolparamdescription="Toppings"><legend>Unused</legend>
      <label>X <input type="checkbox" name="a" value="x" checked toolparamdescription="Unused"></label>
      <label><input type="checkbox" name="a" value="y"> Y</label><input type="checkbox" name="a" value="z">
    </fieldset>`,
    [['y', 'z'], [], ['y', 'y'], ['w'], 'y'].map((a) => ({ a })),
  ],
  [
    '<input type="checkbox" name="a" value="x"><input type="checkbox" name="a" value="y" disabled>',
    [{ a: true }],
  ],
  [
    `<fieldset toolparamdescription="Outer"><fieldset toolparamdescription="Inner">
      <label>X <input type="radio" name="a" value="1" checked></label></fieldset>
      <input type="radio" name="a" value="2" required><input type="radio" name="a" value="3" disabled>
    </fieldset>`,
    ['2', 2, '1', '3', ''].map((a) => ({ a })),
  ],
  [
    `<label>Size <select name="a" required><option value="">Pick<option value="1">One x</option><option>Two</select></label>`,
    ['1', 1, 'Two', '', 'One'].map((a) => ({ a })),
  ],
  [
    '<select name="a" multiple><option selected>x<option>y<option>z</select>',
    [['z', 'y'], [], ['w'], 'x'].map((a) => ({ a })),
  ],
  ['<label> Your <b>name</b> <input name="a"><button type="button">?</button></label>', []],
  ['<label for="ID-a">A</label><input id="ID-a" name="a"></form><label for="ID-a">B</label>', []],
  [
    '<label>Label <input name="a" toolparamdescription="Wins" aria-description="Loses"></label>',
    [],
  ],
  ['<label>When <input name="a" type="date" toolparamdescription=""></label>', []],
  [
    '<input name="b" form="nobody"></form><label>Out <input name="a" form="ID"></label>',
    [{ a: 'x' }, { b: 'x' }],
  ],
  [
    '<fieldset disabled><legend><input name="a"></legend><input name="b" required></fieldset>',
    [{ a: 'x' }, { b: 'x' }],
  ],
  ['<input name="a"><input name="a"><output name="b"></output>', [{ a: 'x' }]],
  [
    '<input name=" a b "><input name="c[d]"><input name="constructor">',
    [{ 'a b': 'x', 'c[d]': 'y' }],
  ],
]

const lacking = (key) => expect.toSatisfy((object) => !(key in object))
const only = (a) => ({ properties: a ? { a } : lacking('a') })
const sent = (query) => ({ data: [query ? `${query}&go=1` : 'go=1'] })
const refused = { data: [REFUSED] }

/** Why, the markup and the calls, what the browser makes of them, and what we do. */
const DIFFERENT = [
  [
    'a text field that is not displayed is a trap',
    input('style="display: none"', 'x'),
    sent('a=x'),
    { ...only(), ...refused },
  ],
  [
    'a legend describes its group',
    [
      '<fieldset><legend>L</legend><input type="radio" name="a" value="1"><input type="radio" name="a" value="2"></fieldset>',
      [],
    ],
    { properties: { a: lacking('description') } },
    only({ description: 'L' }),
  ],
  ['a hidden field is not set', input('hidden', 'x'), sent('a=x'), { ...only(), ...refused }],
  [
    'a hidden input is not listed, even with a description',
    input('type="hidden" toolparamdescription="D"'),
    only({ description: 'D' }),
    only(),
  ],
  [
    'a hidden input does not mask the checkbox of its name',
    [
      '<input type="hidden" name="a" value="0"><input type="checkbox" name="a" value="1">',
      [{ a: true }],
    ],
    refused,
    sent('a=0&a=1'),
  ],
  [
    'a disabled option is no choice',
    [
      '<select name="a"><option>x<option disabled>y<optgroup disabled><option>z</select>',
      [{ a: 'y' }],
    ],
    { ...only({ enum: ['x', 'y', 'z'] }), ...sent() },
    { ...only({ enum: ['x'] }), ...refused },
  ],
  [
    'a choice is listed once',
    ['<select name="a"><option>x<option>x</select>', []],
    only({ enum: ['x', 'x'] }),
    only({ enum: ['x'] }),
  ],
  [
    'a select without options is left out',
    ['<select name="a"></select>', []],
    only({ enum: [] }),
    only(),
  ],
  [
    'a field without a name is left out',
    ['<input>', []],
    { properties: { '': {} } },
    { properties: lacking('') },
  ],
  [
    'a number keeps every digit',
    input('type="number" step="any"', 12345.67, 4915112345678),
    { data: ['a=12345.7&go=1', 'a=4.91511e+12&go=1'] },
    { data: ['a=12345.67&go=1', 'a=4915112345678&go=1'] },
  ],
  ['two lines are not run together', input('', 'a\nb'), sent('a=ab'), refused],
  [
    'a field is described as a screen reader would',
    input('aria-label="Town" placeholder="Oslo"'),
    { properties: { a: lacking('description') } },
    only({ description: 'Town; Oslo' }),
  ],
  [
    'an option is called by its group and its label, which an agent may send',
    ['<select name="a"><optgroup label="G"><option label="Short">Two</select>', [{ a: 'short' }]],
    { ...only({ anyOf: [{ title: 'Two' }] }), ...refused },
    { ...only({ anyOf: [{ title: 'G: Short' }] }), ...sent('a=Two') },
  ],
  ['maxlength holds, as for typing', input('maxlength="2"', 'abc'), sent('a=abc'), refused],
  ['minlength holds, as for typing', input('minlength="2"', 'a'), sent('a=a'), refused],
  ['a slider does not round', input('type="range" step="10"', 14), sent('a=10'), refused],
  [
    'a bad colour is not black',
    input('type="color" value="#ffffff"', 'zz'),
    sent('a=#000000'),
    refused,
  ],
  ['null names no field', input('value="v"', null), refused, sent('a=v')],
  ['a number can be cleared', input('type="number" value="1"', ''), refused, sent('a=')],
  [
    'a list may come as JSON text',
    ['<select name="a" multiple><option>x</select>', [{ a: '["x"]' }]],
    refused,
    sent('a=x'),
  ],
  [
    'a number has no pattern, and step="any" no multiple',
    ['<input name="a" type="number" pattern="x"><input name="b" type="range" step="any">', []],
    { properties: { a: { pattern: 'x' }, b: { multipleOf: 1 } } },
    {
      properties: {
        a: lacking('pattern'),
        b: lacking('multipleOf'),
      },
    },
  ],
]

describe.skipIf(isOld)('our forms', () => {
  test.each(ALIKE)('agrees on %s', async (html, calls) => {
    expect(await observe(ours, html, calls)).toEqual(await observe(browsers, html, calls))
  })

  test.each(DIFFERENT)('differs on purpose: %s', async (_, [html, calls], theirs, our) => {
    expect(await observe(browsers, html, calls)).toMatchObject(theirs)
    expect(await observe(ours, html, calls)).toMatchObject(our)
  })
})
