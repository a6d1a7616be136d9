// How a call fills a form, reads it back and submits it.
import { agent, callForText, failure, pause, success, useAgent } from '#support/host.js'
import { waitForToolsUntil } from '@webmcp/core'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { echo, offerMarkup } from './markup.js'

useAgent()

async function offer(fields, options, buttons = '<button>Send</button>') {
  const page = await offerMarkup(`<form>${fields}${buttons}</form>`, options)
  return { ...page, fields: page.form.elements, contents: () => echo(new FormData(page.form)) }
}
const send = (args) => agent.callTool('send', args)
const refusal = (text) => failure(expect.stringMatching(RegExp(`did not run[^]*${text}`)))
const texts = async (args) => (await send(args)).content.map(({ text }) => text)
const options = (...values) => values.map((value) => `<option>${value}</option>`).join('')

describe('as a person would', () => {
  test('fields come in document order, each with focus and blur, and the focus stays', async () => {
    const { form, fields } = await offer('<input name="a"><input name="b"><input name="mine">')
    fields.mine.focus()
    const heard = []
    for (const type of ['focus', 'input', 'change', 'blur']) {
      const note = ({ target }) => target.name === 'a' && heard.push(type)
      form.addEventListener(type, note, true)
    }
    fields.b.oninput = () => (heard.push('b'), form.querySelector('button').focus())
    await send({ b: '2', a: '1' })
    expect(heard).toEqual(['focus', 'input', 'change', 'blur', 'b'])
    expect(document.activeElement).toBe(fields.mine)
  })

  test('a field that validates on blur refuses the call', async () => {
    const { fields } = await offer('<input name="a">')
    fields.a.onblur = () => fields.a.setCustomValidity(fields.a.value && 'Taken.')
    expect(await send({ a: 'x' })).toEqual(refusal('a: Taken'))
  })

  test.each([
    ['no schema', undefined],
    ['a schema', { type: 'object', properties: { password: {}, again: {} } }],
  ])('with %s, one call gives a password and its confirmation', async (_, inputSchema) => {
    const { fields } = await offer(
      '<input name="password" type="password"><input name="again" type="password" disabled>',
      { inputSchema },
    )
    fields.password.oninput = () => (fields.again.disabled = !fields.password.value)
    expect(await callForText('send', { again: 'x', password: 'x' })).toBe('password=x&again=x')
  })

  const schema = {
    type: 'object',
    properties: { country: { type: 'string' }, region: { type: 'string' } },
  }
  test.each([
    ['at once', (load) => load()],
    ['after a request', (load) => pause(100).then(load)],
    ['after a request, with a schema', (load) => pause(100).then(load), schema],
    ['slowly, and says so', (load) => waitForToolsUntil(pause(1100).then(load))],
  ])("a country's regions load %s", async (_, when, inputSchema) => {
    const { fields } = await offer(
      `<select name="country">${options('no', 'se')}</select><select name="region">${options('oslo')}</select>`,
      { inputSchema },
    )
    fields.country.onchange = () => when(() => (fields.region.innerHTML = options('lund', 'umea')))
    expect(await callForText('send', { region: 'umea', country: 'se' })).toBe(
      'country=se&region=umea',
    )
  })

  test('a field may appear, or be opened by one below it', async () => {
    const { fields } = await offer(
      '<input name="note" disabled><input name="gift" type="checkbox">',
    )
    fields.gift.onchange = () => {
      fields.note.disabled = false
      fields.gift.insertAdjacentHTML('afterend', '<input name="to">')
    }
    expect(await callForText('send', { to: 'Ada', note: 'Hi', gift: true })).toBe(
      'note=Hi&gift=on&to=Ada',
    )
  })

  test('a refusal puts back a choice whose options have to load again', async () => {
    const { fields, contents } = await offer(
      `<select name="country">${options('no', 'se')}</select><select name="region"><option>oslo<option selected>bergen</select>`,
      { middleware: [() => new Error('No')] },
    )
    const regions = { no: options('oslo', 'bergen'), se: options('lund') }
    fields.country.onchange = () =>
      pause().then(() => (fields.region.innerHTML = regions[fields.country.value]))
    expect(await send({ country: 'se', region: 'lund' })).toEqual(refusal('No'))
    expect(contents()).toBe('country=no&region=bergen')
  })
})

describe('read-back', () => {
  test.each([
    ['at once', (reset) => reset()],
    ['in a timer', setTimeout],
  ])('a region that the page puts back %s is refused, with both values', async (_, when) => {
    const { form, fields, execute, contents } = await offer(
      `<select name="region">${options('north', 'south')}</select><input name="street" value="old">`,
    )
    form.onchange = () => void when.call(window, () => (fields.region.selectedIndex = 0))
    expect(await send({ region: 'south', street: 'new' })).toEqual(
      refusal('region: .*"south".*"north"'),
    )
    expect([contents(), execute.mock.calls]).toEqual(['region=north&street=old', []])
  })

  test('so is "None of these" with another choice, before the person is asked', async () => {
    const { form, contents } = await offer(
      '<input type="checkbox" name="pets" value="cat"><input type="checkbox" name="pets" value="none">',
      { autoSubmit: false },
    )
    form.onchange = ({ target }) => void (target.value === 'none' && (form[0].checked = false))
    expect(await send({ pets: ['cat', 'none'] })).toEqual(refusal('pets: '))
    expect(contents()).toBe('')
  })

  test.each([
    ['submit', (_, select) => (select.selectedIndex = 0)],
    ['formdata', ({ formData }) => formData.set('groups', 'a')],
  ])('a list that the page rewrites in its %s event is refused', async (type, rewrite) => {
    const { form, fields, execute } = await offer(
      `<select name="groups" multiple>${options('a', 'b')}</select>`,
    )
    form.addEventListener(type, (event) => rewrite(event, fields.groups), true)
    expect(await send({ groups: ['b'] })).toEqual(refusal('groups: '))
    expect([fields.groups.value, execute.mock.calls]).toEqual(['', []])
  })

  test.each(['', 'old'])('text that the page turns into "%s" is refused', async (text) => {
    const { fields } = await offer('<input name="a" value="old">')
    fields.a.onchange = () => (fields.a.value = text)
    expect(await send({ a: 'new' })).toEqual(refusal('a: '))
  })

  test('a field that a later one disables would not be saved, and is refused', async () => {
    const { fields } = await offer('<input name="street"><input name="same" type="checkbox">')
    fields.same.onchange = () => (fields.street.disabled = fields.same.checked)
    expect(await send({ street: 'x', same: true })).toEqual(refusal('street: '))
  })

  test('the answer says what other fields became, and keeps secrets', async () => {
    const { fields } = await offer(
      `<input name="code"><input name="total" readonly><input name="token" type="hidden">
      <input name="pin" type="password"><input name="card" autocomplete="cc-number">`,
      { execute: () => 'Saved' },
    )
    fields.code.onblur = () => {
      fields.code.value = fields.code.value.toUpperCase()
      fields.total.value = fields.token.value = fields.pin.value = '30'
    }
    fields.card.oninput = () => (fields.card.value += ' ')
    expect(await texts({ code: 'ab', card: '4111' })).toEqual([
      'Saved',
      'The page changed these fields, which became:\ntotal: "30"',
    ])
    // The field is then back at its old value, which is the same one.
    expect(await texts({ code: 'ab' })).toEqual(['Saved'])
  })

  test('a refusal does not show a password', async () => {
    const { fields } = await offer('<input name="pin" type="password" value="hunter2">')
    fields.pin.oninput = () => (fields.pin.value = 'hunter2')
    expect(await send({ pin: 'x' })).toEqual(refusal('\npin: did not keep the value.$'))
  })

  test("the app's own fill is read back too", async () => {
    await offer(`<select name="size">${options('s', 'm')}</select><input name="to" value="Bo">`, {
      fill() {},
    })
    expect(await send({ size: 'm', to: 'Ada' })).toEqual(refusal('size: .*\nto: '))
  })
})

describe('the submit', () => {
  const BUTTONS =
    '<button name="do" value="save" disabled>Save</button><button name="do" value="delete">Delete</button>'

  test('presses Save once the page has enabled it, and never Delete', async () => {
    const { form, fields } = await offer('<input name="a">', {}, BUTTONS)
    expect(await send({})).toEqual(refusal('submit button is disabled'))
    fields.a.oninput = () => pause().then(() => (form[1].disabled = false))
    expect(await callForText('send', { a: 'x' })).toBe(
      'a=x&do=saveThe button that was pressed is "Save".',
    )
  })

  test.each(['disabled', 'aria-disabled="true"'])(
    'a button that is %s refuses the call',
    async (lock) => {
      const { contents } = await offer('<input name="a">', {}, `<button ${lock}>Pay</button>`)
      expect(await send({ a: 'x' })).toEqual(refusal('submit button is disabled'))
      expect(contents()).toBe('a=')
    },
  )

  test("a code field's own submit is the call's one submit", async () => {
    const { form, parent, fields, execute } = await offer('<input name="code">', {}, BUTTONS)
    const heard = []
    parent.addEventListener('submit', (event) => heard.push(event.agentInvoked))
    fields.code.oninput = () => (form.requestSubmit(), (fields.code.value = ''))
    expect(await send({ code: '123456' })).toEqual(success('code=123456'))
    expect([heard, execute.mock.calls.length]).toEqual([[true], 1])
  })

  test('a form that submits itself saves nothing while it is filled for the person, or put back', async () => {
    const { form, execute, fill, tool, update } = await offer('<input name="a">', {
      autoSubmit: false,
    })
    form.onchange = () => form.requestSubmit()
    const { answer } = await fill({ a: 'x' })
    update({ enabled: false })
    expect(await answer).toEqual(refusal(''))
    expect([form[0].value, execute.mock.calls, tool.getSnapshot().isExecuting]).toEqual([
      '',
      [],
      false,
    ])
  })

  test.each([true, false])(
    'has agentInvoked and respondWith (autoSubmit: %s)',
    async (autoSubmit) => {
      const { parent, fill, find } = await offer('<input name="a">', { autoSubmit })
      const heard = []
      parent.addEventListener('submit', (event) => {
        heard.push(event.agentInvoked)
        if (event.agentInvoked) event.respondWith(pause().then(() => 'own'))
      })
      const { answer } = autoSubmit ? { answer: send({ a: 'x' }) } : await fill({ a: 'x' })
      if (!autoSubmit) await userEvent.click(find('button'))
      expect(await answer).toBe('own')
      find('button').click()
      expect(heard).toEqual([true, false])
    },
  )
})

describe('the schema', () => {
  test.each([
    '<input name="trap" style="display: none">',
    '<input name="trap" style="visibility: hidden">',
    '<input name="trap" style="position: absolute; left: -9999px">',
    '<p aria-hidden="true"><input name="trap"></p>',
    '<p style="display: none"><input name="trap" tabindex="-1"></p>',
  ])('leaves out %s, but not a section that is folded', async (trap) => {
    const { schema } = await offer(`${trap}<p id="more" style="display: none"><input name="a"></p>`)
    expect(Object.keys((await schema()).properties)).toEqual(['a'])
    expect(await send({ trap: 'x' })).toEqual(refusal('trap: '))
  })

  test('drops a field that an editor hides later', async () => {
    const { fields, schema } = await offer('<textarea name="body"></textarea>')
    fields.body.style.display = 'none'
    await expect.poll(async () => (await schema()).properties).toEqual({})
  })

  test('describes a group by its legend and its hint', async () => {
    const { schema } = await offer(`<fieldset aria-describedby="hint"><legend><h1>Where do
      you live?</h1></legend><p id="hint">Pick one.</p>
      <input type="radio" name="a" value="1"><input type="radio" name="a" value="2"></fieldset>`)
    expect((await schema()).properties.a.description).toBe('Where do you live?; Pick one.')
  })

  test("an inputSchema gains a select's options where it names none", async () => {
    const choices = '<option value="1">One<option value="2">Two'
    const properties = {
      a: { type: 'string' },
      b: { type: 'array', items: { type: 'integer' } },
      c: { type: 'string', enum: ['1'] },
    }
    const { schema } = await offer(
      `<select name="a">${choices}</select><select name="b" multiple>${choices}</select><select name="c">${choices}</select>`,
      { inputSchema: { type: 'object', properties } },
    )
    const { a, b, c } = (await schema()).properties
    expect([a.enum, a.anyOf[1].title, b.items.enum, c]).toEqual([
      ['1', '2'],
      'Two',
      [1, 2],
      properties.c,
    ])
  })

  test('development lists the fields that have neither a name nor a label', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    await offer('<input id="first"><label>City <input></label><input hidden><input name="a">', {
      name: 'checkout',
    })
    expect(warn.mock.calls).toEqual([[expect.stringContaining('cannot see: #first.')]])
  })

  test('an invalid custom element is named', async () => {
    class Stars extends HTMLElement {
      static formAssociated = true
      internals = this.attachInternals()
    }
    customElements.define('star-rating', Stars)
    const { find } = await offer('<star-rating name="stars"></star-rating>')
    find('star-rating').internals.setValidity({ valueMissing: true }, 'Rate it.')
    expect(await send({})).toEqual(refusal('stars: is invalid'))
  })
})

test('attributes that were written by hand do not take the name', async () => {
  await offerMarkup('<form toolname="send" tooldescription="Old."><input name="a"></form>')
  expect(await callForText('send', { a: 'x' })).toBe('a=x')
})
