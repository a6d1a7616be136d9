// Real pickers and masks: a day or a number is saved as the same one, or the call is refused.
import { agent, useAgent } from '#support/host.js'
import flatpickr from 'flatpickr'
import IMask from 'imask'
import { expect, onTestFinished, test } from 'vitest'
import { offerMarkup } from '../../forms/markup.js'

useAgent()

/** Sends each value to a fresh field, and resolves to what the library then saved, or to the refusal. */
async function play(dress, read, values) {
  const answers = []
  for (const value of values) {
    let library
    const { form, tool } = await offerMarkup(
      '<form><input name="value"><button>Save</button></form>',
      {
        execute: () => `${read(library)}`,
      },
    )
    library = dress(form.elements.value)
    onTestFinished(() => library.destroy())
    answers.push(
      (await agent.callTool('send', { value })).content[0].text.split('\nvalue: ').at(-1),
    )
    tool.stop()
  }
  return answers
}

const picker = (options) => (input) => flatpickr(input, { allowInput: true, ...options })
const dayIn = ({ selectedDates }) => flatpickr.formatDate(selectedDates[0], 'Y-m-d')
const leftAt = (text) => expect.stringContaining(`left it at "${text}`)

test.each(['d/m/Y', 'm/d/Y', 'd.m.Y', 'Y-m-d'])(
  'flatpickr set to %s saves the day',
  async (dateFormat) => {
    const days = ['2026-11-02', '2026-03-25']
    expect(await play(picker({ dateFormat }), dayIn, days)).toEqual(days)
  },
)

test('flatpickr is refused a day that does not exist or is too early, with its format', async () => {
  const dress = picker({ dateFormat: 'd/m/Y', defaultDate: '25/12/2026', minDate: '01/01/2026' })
  expect(await play(dress, dayIn, ['2026-02-31', '31/02/2026', '2025-11-02'])).toEqual([
    expect.stringContaining('a day that exists'),
    expect.stringMatching(/left it at "03\/03\/2026".* DD\/MM\/YYYY/),
    leftAt(''),
  ])
})

const number = (options, shown) => (input) =>
  IMask(Object.assign(input, { value: shown }), { mask: Number, ...options })
const numberIn = ({ typedValue }) => typedValue
const GERMAN = { thousandsSeparator: '.', radix: ',', mapToRadix: [] }

test("IMask's German number takes a decimal once it shows its spelling", async () => {
  expect(await play(number(GERMAN, ''), numberIn, [18.75, '18,75', 1200.5])).toEqual([
    leftAt('1.875'),
    '18.75',
    leftAt('12.005'),
  ])
  expect(await play(number(GERMAN, '1,5'), numberIn, [18.75, '1200', 1.875])).toEqual([
    '18.75',
    '1200',
    leftAt('1,87'),
  ])
})

test("IMask's amount keeps the number that it shows already, and is refused above its limit", async () => {
  const dress = number(
    { thousandsSeparator: ',', radix: '.', padFractionalZeros: true, max: 5000 },
    '1200',
  )
  expect(await play(dress, numberIn, ['1200', 120_000])).toEqual(['1200', leftAt('1,200')])
})

test("IMask's date is refused an ISO day that it garbles, and takes its own spelling", async () => {
  const dress = (input) => IMask(input, { mask: Date })
  const read = ({ typedValue }) => typedValue.toDateString()
  expect(await play(dress, read, ['2026-11-02', '02.11.2026'])).toEqual([
    leftAt(''),
    'Mon Nov 02 2026',
  ])
})
