// A framework may render other elements for a form's fields, or use one element for another field.
import { agent, failure, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { callAndWait, echo, offerMarkup } from './markup.js'

useAgent()

const offer = (fields, options) =>
  offerMarkup(`<form>${fields}<button>Send</button></form>`, options)
const send = (args) => agent.callTool('send', args)
const texts = async (args) => (await send(args)).content.map(({ text }) => text)
const refusal = (text) => failure(expect.stringMatching(RegExp(`did not run[^]*${text}`)))

function renderAgain(control, change) {
  control.replaceWith(Object.assign(control.cloneNode(), change))
}

test.each([
  ['in place', Object.assign],
  ['in a new element', renderAgain],
])('a cleared field that the page puts back and disables %s is refused', async (_, change) => {
  const { form, execute } = await offer(
    '<input name="to" value="Bo"><input name="same" type="checkbox">',
  )
  form.same.onchange = () => change(form.to, { value: 'Bo', disabled: form.same.checked })
  expect(await send({ to: '', same: true })).toEqual(refusal('to: .*"Bo"'))
  expect(execute).not.toHaveBeenCalled()
})

test.each(['disabled', 'readOnly', 'hidden'])(
  "a value that the app's own fill drops, and makes %s, is refused",
  async (lock) => {
    const { form } = await offer(
      '<input name="to" value="Bo"><input name="same" type="checkbox">',
      {
        fill: ({ same }) => void (form.same.checked = form.to[lock] = same),
      },
    )
    expect(await send({ to: 'Ada', same: true })).toEqual(refusal('to: '))
  },
)

const BIRTH = '<input name="birth">'
const COMPANY = '<input name="company" type="checkbox">'

test.each([
  ['before its turn', COMPANY + BIRTH],
  ['after its turn', BIRTH + COMPANY],
])('a value is not saved in a field that takes its element %s', async (_, fields) => {
  const { form, execute } = await offer(fields)
  const input = form.birth
  form.company.onchange = () => (input.name = form.company.checked ? 'vat' : 'birth')
  expect(await send({ company: true, birth: '1990' })).toEqual(refusal('birth: '))
  expect([echo(new FormData(form)), execute.mock.calls]).toEqual(['birth=', []])
})

test('values follow their names when two fields swap elements', async () => {
  const { form } = await offer(
    '<input name="swap" type="checkbox"><input name="a"><input name="b">',
  )
  const { a, b } = form
  form.swap.onchange = () => ([a.name, b.name] = ['b', 'a'])
  expect(await texts({ swap: true, a: '1', b: '2' })).toEqual(['swap=on&b=2&a=1'])
})

const box = (value, more = '') => `<input type="checkbox" name="pets" value="${value}" ${more}>`

test.each([
  ['gains a checked box', (cat) => cat.insertAdjacentHTML('afterend', box('fish', 'checked'))],
  ['loses a checked box to `disabled`', (cat) => (cat.disabled = cat.checked)],
])('a group that %s is refused before the person is asked', async (_, change) => {
  const { form, state } = await offer(box('cat') + box('dog'), { autoSubmit: false })
  form[0].addEventListener('change', ({ target }) => change(target), { once: true })
  let answer
  send({ pets: ['cat'] }).then(
    (given) => (answer = given),
    () => {},
  )
  await expect.poll(() => answer ?? state().isAwaitingUser).toEqual(refusal('pets: '))
})

test('of the other fields that are rendered again, the answer names those that changed', async () => {
  const { form } = await offer(
    '<input name="a"><input name="kept" value="x"><input name="cleared" value="x">',
    { execute: () => 'Saved' },
  )
  form.a.onchange = () => (renderAgain(form.kept), renderAgain(form.cleared, { value: '' }))
  expect(await texts({ a: '1' })).toEqual(['Saved', expect.stringMatching(/became:\ncleared: ""$/)])
})

test('text that is rendered again, and then put back to its first value, is refused', async () => {
  const { form } = await offer('<input name="a"><input name="b" value="old"><input name="c">')
  form.a.onchange = () => renderAgain(form.b, { value: '' })
  form.c.onchange = () => (form.b.value = 'old')
  expect(await send({ a: '1', b: 'new', c: '3' })).toEqual(refusal('b: '))
})

test("a cancelled call leaves the person's edit in a field that was rendered again", async () => {
  const page = await offer('<input name="a" value="old"><input name="b">', { autoSubmit: false })
  const { cancel } = await callAndWait('send', { a: '1', b: '2' })
  renderAgain(page.form.a)
  await userEvent.fill(page.form.a, 'mine')
  await cancel()
  await expect.poll(() => echo(new FormData(page.form))).toBe('a=mine&b=')
})

test('a cancelled call does not mix up fields that share a name', async () => {
  const page = await offer(
    '<input name="tag" value="x"><input name="tag" value="y"><input name="a">',
    { autoSubmit: false },
  )
  const { cancel } = await callAndWait('send', { a: '1' })
  for (const tag of [...page.form.tag]) renderAgain(tag)
  await cancel()
  await expect.poll(() => echo(new FormData(page.form))).toBe('tag=x&tag=y&a=')
})

test('the answer says what a script and the person changed while the form waited', async () => {
  const { form, fill, find } = await offerMarkup(
    `<form><input name="pin" type="password"><input name="city"><input name="total">
    <input name="remark"><button>Send</button></form>`,
    { autoSubmit: false, execute: () => 'Saved' },
  )
  const { answer } = await fill({ pin: '1', city: 'Oslo' })
  // As a refetch does when the person comes back to the tab.
  form.total.value = '30'
  await userEvent.fill(form.pin, '2')
  await userEvent.fill(form.remark, 'My own')
  await userEvent.fill(form.city, 'Bergen')
  await userEvent.click(find('button'))
  expect((await answer).content.map(({ text }) => text)).toEqual([
    'Saved',
    [
      'While the form waited, these fields changed, and became:',
      'total: "30"',
      'The person changed these values, which became:\npin: "(private)"\ncity: "Bergen"',
      'The person also edited remark.',
    ].join('\n'),
  ])
})
