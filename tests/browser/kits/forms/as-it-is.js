// The rules for a kit's form, judged by the app's own model: a call saves exactly what was sent, or is
// refused with the field's name and changes nothing.
import { agent, container, textOf } from '#support/host.js'
import { offerForms } from '@webmcp/core'
import { expect, inject, onTestFinished, test } from 'vitest'

/** The keys that differ where a form names its controls, and so is not keyed by their labels. */
const NAMES = { full_name: 'name' }

/** For each field: what the agent sends, and what the app's model then holds. */
const GOOD = {
  name: ['Grace', 'Grace'],
  plan: ['Team', 'p1'],
  colours: [
    ['Green', 'Black', 'Blue'],
    ['c1', 'c2', 'c3'],
  ],
  city: ['Lund', 't2'],
  room: ['Room 120', 'r120'],
  active: [true, true],
  terms: [false, false],
  size: ['Large', 's1'],
  price: [9.99, 9.99],
  start: ['2031-03-04', '2031-03-04'],
}

const BAD = {
  plan: ['Gold', /Free.*Team/],
  colours: [['Green', 'Pink'], /Red.*Green/],
  city: ['Paris', /Paris|Oslo/],
  price: [500, /100/],
  start: ['2031-02-31', /./],
}

const plain = (model) => {
  const copy = JSON.parse(JSON.stringify(model))
  copy.colours?.sort()
  return copy
}

const openPopups = () => document.querySelectorAll('[aria-expanded=true]').length

export async function offerKit(mount, props) {
  const saved = []
  const app = mount(container(), { ...props, save: (model) => void saved.push(plain(model)) })
  onTestFinished(app.unmount)
  onTestFinished(offerForms())

  const properties = async () => (await agent.waitForTool('save')).inputSchema.properties
  await expect
    .poll(async () => Object.keys(await properties()).length)
    .toBe(Object.keys(app.model()).length)
  const keys = Object.keys(await properties())
  const keyOf = (field) => keys.find((key) => (NAMES[key] ?? key) === field) ?? field
  const send = (values) =>
    agent.callTool(
      'save',
      Object.fromEntries(Object.entries(values).map(([field, value]) => [keyOf(field), value])),
    )
  return { saved, send, keyOf, properties, model: () => plain(app.model()) }
}

const pick = (table, model, at) =>
  Object.fromEntries(
    Object.keys(model).flatMap((field) => (table[field] ? [[field, table[field][at]]] : [])),
  )

const goodValues = (needsFrames) =>
  needsFrames && document.hidden ? { ...GOOD, room: ['Room 2', 'r2'] } : GOOD

export async function expectSaves(mount, { needsFrames, ...props } = {}) {
  const { saved, send, model } = await offerKit(mount, props)
  const focused = document.activeElement
  const [sent, held] = [0, 1].map((at) => pick(goodValues(needsFrames), model(), at))
  const answer = await send(sent)
  expect(answer.isError && textOf(answer)).toBeFalsy()
  expect(saved).toEqual([held])
  expect(openPopups()).toBe(0)
  // Vuetify focuses its dialog once that has faded in, which may be during the call.
  const dialog = focused === document.body && document.querySelector('.v-dialog > [tabindex]')
  expect([focused, dialog]).toContain(document.activeElement)
}

/** `needsFrames`: the kit's virtual list draws further options only in an animation frame. */
export function testKit(name, mount, props) {
  test(`${name} saves what was sent, and leaves the focus and no list open`, () =>
    expectSaves(mount, props))

  // Each refusal waits a second for options to arrive. A kit's first form stands for its others.
  if (!inject('isMatrix') && (props?.inDialog || props?.hookForm)) return
  test(`${name} refuses by name what it cannot take, and takes the rest back`, async () => {
    const { saved, send, model, keyOf } = await offerKit(mount, props)
    const before = model()
    const good = pick(goodValues(props?.needsFrames), before, 0)
    for (const [field, [value, told]] of Object.entries(BAD)) {
      if (!(field in before)) continue
      const others = field === 'price' || !('price' in before) ? good : {}
      const answer = textOf(await send({ ...others, [field]: value }))
      expect(answer).toMatch(RegExp(`did not run[^]*\n${keyOf(field)}: .*(${told.source})`))
      expect([field, model(), saved, openPopups()]).toEqual([field, before, [], 0])
    }
  })
}

export function testOwnRule(name, mount) {
  test(`a rule of ${name}'s own form is told at its field`, async () => {
    const { send, saved } = await offerKit(mount)
    const answer = await send({ name: 'Al' })
    expect(textOf(answer)).toContain('full_name: The name is too short')
    expect([answer.isError, saved]).toEqual([true, []])
  })
}
