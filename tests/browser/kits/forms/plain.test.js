// Libraries that dress a plain form's fields: Tom Select, IMask and Quill.
import { agent, container, useAgent } from '#support/host.js'
import { createFormTool } from '@webmcp/core'
import flatpickr from 'flatpickr'
import 'flatpickr/dist/flatpickr.css'
import IMask from 'imask'
import Quill from 'quill'
import TomSelect from 'tom-select'
import 'tom-select/dist/css/tom-select.css'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectRefused, expectSaved, schemaOf, toolOptions } from './outcome.js'

useAgent()

const inputSchema = schemaOf({ type: 'string' })

function formOf(fields) {
  const parent = container()
  parent.innerHTML = `<form>${fields}<button>Save</button></form>`
  return parent.firstChild
}

function offer(form, more) {
  const options = toolOptions(more)
  onTestFinished(createFormTool(form, options).stop)
  return options
}

function tomSelect() {
  const form = formOf('<select name="value"><option value="f">Free<option value="t">Team</select>')
  const select = new TomSelect(form[0])
  onTestFinished(() => select.destroy())
  return { form, select, shown: () => select.control.innerText.trim() }
}

test('Tom Select is refused as it is, with advice', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { form, shown } = tomSelect()
  await expectRefused(offer(form), shown, 't', 'does not show')
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/"value".*a fill/))
})

test('Tom Select works with fill', async () => {
  const { form, select, shown } = tomSelect()
  const options = offer(form, { inputSchema, fill: ({ value }) => select.setValue(value) })
  await expectSaved(options, shown, 't', { seen: 'Team' })
})

test('IMask works as it is, unless it drops a part of the text', async () => {
  const form = formOf('<input name="value">')
  const mask = IMask(form[0], { mask: '(000) 000-0000' })
  onTestFinished(() => mask.destroy())
  const options = offer(form)
  await expectRefused(options, () => form[0].value, 'abc', 'the page left it')
  await expectRefused(options, () => form[0].value, '55512345678', '123-4567')
  await expectSaved(options, () => mask.value, '(555) 000-1111')

  const held = { saved: '(555) 123-4567', seen: '(555) 123-4567' }
  await expectSaved(options, () => mask.value, '5551234567', held)
  // The field is then back at its old value, which is the same number.
  await expectSaved(options, () => mask.value, '555-123-4567', held)
  expect(options.execute.mock.lastCall[0].get('value')).toBe('(555) 123-4567')
})

test('a date picker that opens on focus saves the day, and is closed again', async () => {
  const form = formOf('<input name="value">')
  const picker = flatpickr(form[0], { allowInput: true })
  onTestFinished(() => picker.destroy())
  const shown = () => [picker.selectedDates[0].getDate(), picker.isOpen]
  await expectSaved(offer(form), shown, '2031-03-04', { seen: [4, false] })
})

/** As such editors are used: the text is copied into a hidden field at each submit. */
function editor() {
  const form = formOf('<div>Old</div><textarea name="value" style="display: none"></textarea>')
  const store = form.querySelector('textarea')
  const quill = new Quill(form.firstChild)
  const shown = () => quill.getText().trim()
  form.addEventListener('submit', () => (store.value = shown()))
  return { form, quill, shown }
}

test('Quill is not offered as it is, with advice', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { form, shown } = editor()
  await expectRefused(offer(form), shown, 'New', 'is not a field')
  expect((await agent.waitForTool('save')).inputSchema.properties).toEqual({})
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/"value".*a fill/))
})

test('Quill works with fill', async () => {
  const { form, quill, shown } = editor()
  const options = offer(form, { inputSchema, fill: ({ value }) => void quill.setText(value) })
  await expectSaved(options, shown, 'New')
})

test("a fill that sets only the editor's store is no success", async () => {
  const { form, shown } = editor()
  const fill = ({ value }) => void (form.elements.value.value = value)
  await expectRefused(offer(form, { inputSchema, fill }), shown, 'New', '"New".*"Old"')
})
