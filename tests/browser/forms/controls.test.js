// Controls other than a native field with a name. tests/browser/kits/forms has those of real UI kits.
import { agent, callForText, failure, pause, useAgent } from '#support/host.js'
import { describePage } from '@webmcp/core'
import { describe, expect, onTestFinished, test } from 'vitest'
import { leftOutFields } from '../../../packages/core/src/forms/describe/left-out.ts'
import { listFields } from '../../../packages/core/src/forms/describe/list-fields.ts'
import { offerMarkup } from './markup.js'

useAgent()

async function offer(fields, options) {
  const page = await offerMarkup(`<form>${fields}<button>Send</button></form>`, options)
  return { ...page, keys: async () => Object.keys((await page.schema()).properties) }
}
const send = (args) => agent.callTool('send', args)
const saved = (args) => callForText('send', args)
const refusal = (text) => failure(expect.stringMatching(RegExp(`did not run[^]*${text}`)))
const refusing = { middleware: [() => new Error('No')] }

describe('a control without a name', () => {
  test('is keyed by its label, and execute gets only those that the agent set', async () => {
    const { keys } = await offer(`<label>Full name * <input></label><input aria-label="Städte">
      <input placeholder="Note" value="kept"><input aria-label="Note"><input><input name="id" value="1">`)
    expect(await keys()).toEqual(['full_name', 'städte', 'note', 'note_2', 'id'])
    expect(await saved({ 'Full name': 'Ada', note_2: 'x' })).toBe('id=1&full_name=Ada&note_2=x')
  })

  test('keeps its key when a field of the same label appears above it', async () => {
    const { find, form } = await offer(
      '<input type="checkbox" aria-label="Gift"><input aria-label="Street" id="home">',
    )
    form[0].onchange = () => form[0].insertAdjacentHTML('afterend', '<input aria-label="Street">')
    await send({ gift: true, street: 'Elm' })
    expect([form[1].value, find('#home').value]).toEqual(['', 'Elm'])
  })

  test('is described with its group', async () => {
    const { schema } = await offer(
      '<fieldset><legend>Billing</legend><input aria-label="Street"></fieldset>',
    )
    expect((await schema()).properties.street.description).toBe('Billing: Street')
  })

  test('is not offered while styles hide it', async () => {
    const { keys } =
      await offer(`<div id="more" style="display: none"><input aria-label="A"><input aria-label="B"></div>
      <input aria-label="C">`)
    expect(await keys()).toEqual(['c'])
  })

  test('in a table is keyed by its column, and described with its row', async () => {
    const row = (name) =>
      `<tr><td><input type="checkbox" name="pick" value="${name}"><td>${name}<td><input>`
    const { schema } =
      await offer(`<table><thead><tr><th><th>Item<th>Stock</thead>${row('Tea')}${row('Jam')}
      <tr><td><th><a href="#">Oil</a><td><input name="form-2-stock"></table>`)
    const { stock, stock_2, 'form-2-stock': named } = (await schema()).properties
    expect([stock, stock_2, named].map(({ description }) => description)).toEqual([
      'Tea, Stock',
      'Jam, Stock',
      'Oil, Stock',
    ])
  })
})

describe('native fields', () => {
  test('leave out a hidden option, an inert field and a template row', async () => {
    const { keys, schema } = await offer(`<select name="size"><option>s<option hidden>xl</select>
      <div inert><input name="later"></div>
      <div id="empty" style="display: none"><input name="rows-__prefix__-a"><select name="rows-__prefix__-b"><option>x</select></div>`)
    expect([await keys(), (await schema()).properties.size.enum]).toEqual([['size'], ['s']])
    expect(await send({ size: 'xl' })).toEqual(refusal('size: '))
  })

  test('of two selects with one name, the one that shows is offered', async () => {
    const { schema, form } =
      await offer(`<select name="region" style="display: none"><option>oslo</select>
      <select name="region"><option>lund<option>umea</select>`)
    expect((await schema()).properties.region.enum).toEqual(['lund', 'umea'])
    await send({ region: 'umea' })
    expect(form[1].value).toBe('umea')
  })

  test('text fields named guests[] are a list', async () => {
    await offer('<input name="guests[]"><input name="guests[]" value="old">')
    expect(await saved({ 'guests[]': ['Ada', 'Bo'] })).toBe('guests[]=Ada&guests[]=Bo')
    expect(await saved({ 'guests[]': ['Cy'] })).toBe('guests[]=Cy&guests[]=')
    expect(await send({ 'guests[]': ['a', 'b', 'c'] })).toEqual(refusal('at most 2'))
  })

  test('a picker of two lists moves its options, also back', async () => {
    const { form, find, schema, update } = await offer(`<div id="picker">
      <div><input placeholder="Filter"><select multiple name="groups_old"><option>a<option>b</select></div>
      <div><select multiple name="groups"><option>c</select></div></div>`)
    const [, from, to] = form
    find('#picker').ondblclick = ({ target }) =>
      (from.contains(target) ? to : from).append(...target.parentNode.selectedOptions)
    form.addEventListener('submit', () => [...to].forEach((one) => (one.selected = true)), true)
    expect(Object.keys((await schema()).properties)).toEqual(['groups'])
    expect(await saved({ groups: ['a', 'b'] })).toMatch(/groups=a&groups=b$/)
    update(refusing)
    await send({ groups: ['c'] })
    expect([...to].map(({ value }) => value).sort()).toEqual(['a', 'b'])
  })
})

/** Draws its options `delay` ms after it opens, and closes on a press elsewhere. */
function combobox(control, labels, { delay = 0, takes = (label) => label } = {}) {
  const list = Object.assign(document.createElement('ul'), { id: 'list', role: 'listbox' })
  const show = (isOpen) => {
    control.ariaExpanded = isOpen
    if (!isOpen) return (list.replaceChildren(), list.remove())
    document.body.append(list)
    void pause(delay).then(
      () => (list.innerHTML = labels.map((one) => `<li role="option">${one}`).join('')),
    )
  }
  control.setAttribute('aria-controls', 'list')
  control.onmousedown = () => show(true)
  list.onclick = ({ target }) => {
    control[control.localName === 'input' ? 'value' : 'textContent'] = takes(target.textContent)
    show(false)
  }
  control.closest('form').onmousedown = ({ target }) => void (target === control || show(false))
  show(false)
  onTestFinished(() => list.remove())
}

describe('a combobox', () => {
  const PLAN = '<div role="combobox" aria-label="Plan">Free</div>'

  test('takes a label in any case, once its options have come', async () => {
    const { find, schema } = await offer(PLAN)
    combobox(find('div'), ['Free', 'Team'], { delay: 100 })
    expect((await schema()).properties.plan).toEqual({ type: 'string', description: 'Plan' })
    expect(await saved({ plan: ' team' })).toBe('plan=Team')
  })

  test.each([
    ['keeps its old choice', ['Free', 'Team'], () => 'Free', 'left it at "Free"'],
    [
      'shows another option',
      ['Free', 'Tea', 'Team'],
      (label) => label.replace('Team', 'Tea'),
      'left it at "Tea"',
    ],
    ['has the label twice', ['Team', 'Team'], undefined, 'several options'],
  ])('is refused if it %s', async (_, labels, takes, told) => {
    const { find } = await offer(PLAN)
    combobox(find('div'), labels, { takes })
    expect(await send({ plan: 'Team' })).toEqual(refusal(`plan: .*${told}`))
    expect(find('div').ariaExpanded).toBe('false')
  })

  test('does not tell private options', async () => {
    const { find } = await offer(
      `<p data-webmcp-private><span role="combobox" name="payee">Ada</span></p>`,
    )
    combobox(find('span'), ['Ada', 'Bo'])
    expect(await send({ payee: 'Cy' })).toEqual(refusal('payee: has no such option.$'))
  })

  test('takes any text only if the browser would submit that text', async () => {
    const { find } = await offer(
      '<p><input role="combobox" name="q"></p><p><input role="combobox" aria-label="City" id="city"></p>',
    )
    expect(await saved({ q: 'shoes' })).toBe('q=shoes')
    expect(await send({ city: 'Paris' })).toEqual(refusal('city: has no option "Paris"'))
    expect(find('#city').value).toBe('')
  })

  test('that cannot be emptied again is named in the refusal', async () => {
    const { find } = await offer(
      '<div role="combobox" aria-label="Plan"></div><input name="n" required>',
    )
    combobox(find('div'), ['Free', 'Team'])
    const { content } = await send({ plan: 'Team' })
    expect(content.at(-1).text).toMatch(/could not be put back.*plan/)
  })

  test('is read by read_page', async () => {
    onTestFinished(describePage())
    await offer(`${PLAN}<button type="button" role="switch" aria-checked="true">News</button>`)
    expect(await callForText('read_page')).toMatch(/"plan": ?"Free",\s*"news": ?true/)
  })
})

test('ARIA radios, a listbox and a spinbutton are set, and put back', async () => {
  const { form, find, update } = await offer(`
    <div role="radiogroup" aria-label="Size"><b role="radio" aria-checked="true">S</b><b role="radio" aria-checked="false">L</b></div>
    <ul role="listbox" aria-label="Pets" aria-multiselectable="true"><li role="option" aria-selected="true">Cat<li role="option" aria-selected="false">Dog</ul>
    <i role="spinbutton" aria-label="Seats" aria-valuenow="1" aria-valuemax="9"></i>`)
  form.onclick = ({ target }) => {
    if (target.role === 'option') target.ariaSelected = target.ariaSelected === 'false'
    if (target.role !== 'radio') return
    for (const radio of target.parentNode.children) radio.ariaChecked = radio === target
  }
  form.onkeydown = ({ target, key }) => void (target.ariaValueNow -= key === 'ArrowUp' ? -1 : 1)
  expect(await saved({ size: 'L', pets: ['Dog'], seats: 4 })).toBe('size=L&pets=Dog&seats=4')

  const before = form.innerHTML
  update(refusing)
  expect(await send({ size: 'S', pets: ['Cat'], seats: 2 })).toEqual(refusal('No'))
  expect([form.innerHTML, find('i').ariaValueNow]).toEqual([before, '4'])
})

describe('a web component', () => {
  customElements.define(
    'x-colour',
    class extends HTMLElement {
      static formAssociated = true
      #internals = this.attachInternals()
      #value = 'red'
      get value() {
        return this.#value
      }
      set value(value) {
        if (!this.hasAttribute('stubborn')) this.#internals.setFormValue((this.#value = value))
      }
    },
  )
  const ownFill = {
    inputSchema: { type: 'object', properties: { colour: { type: 'string' } } },
    fill: ({ colour }) => void (document.querySelector('x-colour').value = colour),
  }

  describe.each([
    ['as it is', {}],
    ['with fill', ownFill],
  ])('%s', (_, options) => {
    test('is set through its value', async () => {
      await offer('<x-colour name="colour"></x-colour>', options)
      expect(await saved({ colour: 'blue' })).toBe('colour=blue')
    })

    test.each(['disabled', 'stubborn'])('is refused if it is %s', async (state) => {
      await offer(`<x-colour name="colour" ${state}></x-colour>`, options)
      expect(await send({ colour: 'blue' })).toEqual(refusal('colour: '))
    })
  })
})

test('each field is listed with its box, and each that is left out with the reason', async () => {
  const { form, find } = await offer(`<div id="box"><label>City <input></label></div>
    <input name="id" readonly><input name="off" disabled><input type="file" name="photo"><input>
    <input name="twin"><input name="twin"><input name="note"><input name="trap" style="display: none">`)
  expect(listFields(form)[0]).toMatchObject({ key: 'city', label: 'City', box: find('#box') })
  expect(
    leftOutFields(form, { omit: ['note'] }).map(({ key, reason }) => `${key}: ${reason}`),
  ).toEqual([
    'id: It is read-only.',
    'off: It is disabled.',
    'twin: It shares its name with another field.',
    'note: The option omit names it.',
    ': It has neither a name nor a label.',
    'photo: An agent cannot choose a file.',
  ])
})
