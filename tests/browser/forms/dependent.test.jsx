// Fields that React shows, renames or clears because of another.
import { agent, callForText, failure, useAgent } from '#support/host.js'
import { useWebMCPForm } from '@webmcp/react'
import { useEffect, useRef, useState } from 'react'
import { useController } from 'react-hook-form'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { z } from 'zod'
import { offerHookForm } from './libraries.jsx'
import { callAndWait, echo } from './markup.js'
import { render } from './react.jsx'

useAgent()

const find = (selector) => document.querySelector(selector)
const DRAFT = { by: 'email', email: 'ada@example.com', phone: '111' }

/** React uses one element for both fields. */
async function offerContact() {
  const page = {}
  function Contact() {
    const [values, setValues] = useState(DRAFT)
    const { ref } = useWebMCPForm({ name: 'send', description: 'Sends.', execute: echo })
    const onChange = ({ target }) => setValues({ ...values, [target.name]: target.value })
    useEffect(() => void Object.assign(page, { values }))
    return (
      <form ref={ref}>
        <select name="by" value={values.by} onChange={onChange}>
          <option>email</option>
          <option>phone</option>
        </select>
        <input name={values.by} value={values[values.by]} onChange={onChange} />
        <button>Send</button>
      </form>
    )
  }
  render(<Contact />)
  await agent.waitForTool('send')
  return page
}

test.each([
  ['a field that the call revealed', { by: 'phone', phone: '555' }, () => {}, {}],
  [
    "all but the person's correction",
    { by: 'phone', phone: '555' },
    () => userEvent.fill(find('input'), '556'),
    { phone: '556' },
  ],
  [
    'nothing into another field',
    { email: DRAFT.phone },
    () => userEvent.selectOptions(find('select'), 'phone'),
    { by: 'phone', email: DRAFT.phone },
  ],
])('a cancel puts back %s', async (_, args, act, kept) => {
  const page = await offerContact()
  const { cancel } = await callAndWait('send', args)
  await act()
  await cancel()
  expect(page.values).toEqual({ ...DRAFT, ...kept })
})

test('a cancel puts back fields that share a name, once they are rendered again', async () => {
  function Guests({ form: { register, watch } }) {
    return (
      <>
        <input {...register('count')} />
        {Array.from({ length: watch('count') }, (_, at) => (
          <input key={at} name="guest[]" />
        ))}
      </>
    )
  }
  await offerHookForm(Guests, { defaultValues: { count: '3' } }, { autoSubmit: false })
  const guests = () => [...document.getElementsByName('guest[]')]
  for (const [at, guest] of guests().entries()) guest.value = `Guest ${at}`
  await (await callAndWait('sign_up', { count: '1' })).cancel()
  expect(guests().map(({ value }) => value)).toEqual(['Guest 0', 'Guest 1', 'Guest 2'])
})

/** A custom control. An effect clears `clears` whenever its value changes. */
function Picker({ form: { control, setValue }, name, clears }) {
  const { value } = useController({ name, control }).field
  const last = useRef(value)
  useEffect(() => {
    if (last.current !== value) for (const other of clears) setValue(other, '')
    last.current = value
  })
  return <output role="combobox">{value}</output>
}

const HOME = { country: 'no', region: 'viken', city: 'asker', street: 'Kirkeveien' }
function offerAddress(options) {
  const Address = ({ form }) => (
    <>
      <Picker form={form} name="country" clears={['region']} />
      <Picker form={form} name="region" clears={['city']} />
      <Picker form={form} name="city" clears={['street']} />
      <input {...form.register('street')} />
    </>
  )
  const inputSchema = z.object({ country: z.string(), region: z.string(), city: z.string() })
  return offerHookForm(Address, { defaultValues: { ...HOME } }, { inputSchema, ...options })
}
const LUND = { country: 'se', region: 'skane', city: 'lund' }

test('one call sets custom controls whose effects clear each other', async () => {
  const { execute } = await offerAddress()
  expect((await agent.callTool('sign_up', LUND)).content[0].text).toBe('saved')
  expect(execute.mock.lastCall[0]).toMatchObject(LUND)
})

test('a cancel puts them back, and the field that they clear', async () => {
  const { form } = await offerAddress({ autoSubmit: false })
  await (await callAndWait('sign_up', LUND)).cancel()
  expect(form.getValues()).toEqual(HOME)
})

test('a step that the person has left is not reported as changed', async () => {
  function Steps({ form: { register } }) {
    const [isFirst, setIsFirst] = useState(true)
    return (
      <>
        {isFirst && <input {...register('name')} />}
        <input type="button" value="Next" onClick={() => setIsFirst(false)} />
      </>
    )
  }
  const { execute } = await offerHookForm(Steps, {}, { autoSubmit: false })
  const { answer } = await callAndWait('sign_up', { name: 'Ada' })
  await userEvent.click(find('[value=Next]'))
  await userEvent.click(find('button'))
  expect((await answer).content).toHaveLength(1)
  expect(execute.mock.lastCall[0]).toEqual({ name: 'Ada' })
})

test("a call is refused if the app's handler makes another number of the text", async () => {
  const Amount = ({ form }) => <input {...form.register('amount', { setValueAs: parseFloat })} />
  await offerHookForm(Amount, { defaultValues: { amount: 5 } })
  expect(await agent.callTool('sign_up', { amount: 'ten' })).toEqual(
    failure(expect.stringContaining('amount: was set to "ten"')),
  )
  expect(await callForText('sign_up', { amount: '12.50' })).toBe('saved')
  expect(await agent.callTool('sign_up', { amount: '1,200' })).toEqual(
    failure(expect.stringMatching(/\namount: .* left it at 1.$/)),
  )
})

test("custom controls are set in the page's order, by their hidden fields", async () => {
  const Address = ({ form }) =>
    ['country', 'region'].map((name, at) => (
      <p key={name}>
        <Picker form={form} name={name} clears={at ? [] : ['region']} />
        <input type="hidden" name={name} />
      </p>
    ))
  const inputSchema = z.object({ region: z.string(), country: z.string() })
  await offerHookForm(Address, { defaultValues: { ...HOME } }, { inputSchema })
  expect(await callForText('sign_up', { region: 'skane', country: 'se' })).toBe('saved')
})

/** The library leaves a disabled field out of its values. The attribute alone does no harm. */
function Busy({ form: { register, formState } }) {
  const { isSubmitting } = formState
  return (
    <>
      <input {...register('address.city', { disabled: isSubmitting })} />
      <input {...register('name')} disabled={isSubmitting} />
    </>
  )
}

test.each([
  ['its fields', {}, { 'address.city': 'Lund' }],
  [
    'a schema',
    {
      inputSchema: z
        .object({ name: z.string(), address: z.record(z.string(), z.string()) })
        .partial(),
    },
    { address: { city: 'Lund' } },
  ],
])('a value that the submit itself disables is refused, by %s', async (_, options, args) => {
  const defaultValues = { name: '', address: { city: 'Oslo' } }
  const { execute, form } = await offerHookForm(Busy, { defaultValues }, options)
  expect(await agent.callTool('sign_up', args)).toEqual(
    failure(expect.stringContaining('address.city: was disabled by the submit')),
  )
  expect(execute).not.toHaveBeenCalled()
  expect(form.getValues()).toEqual({ name: '', address: { city: 'Oslo' } })
  expect(await callForText('sign_up', { name: 'Ada' })).toBe('saved')
})
