// What the bindings add to a library's form: `omit`, `fill`, transforms, and dependent fields.
import { agent, callForText, container, failure, pause, useAgent } from '#support/host.js'
import { zodResolver } from '@hookform/resolvers/zod'
import { addMiddleware, describePage } from '@webmcp/core'
import { useState } from 'react'
import { useController } from 'react-hook-form'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { LIBRARIES, offerHookForm } from './libraries.jsx'
import { isWaiting } from './markup.js'
import { INITIAL, schema } from './signup.js'

useAgent()

const ADA = { email: 'ada@example.com', plan: 'team' }
const naming = (text) => failure(expect.stringMatching(text))

describe.each(LIBRARIES)('$name', ({ mount }) => {
  async function offer(options) {
    const execute = vi.fn(() => 'saved')
    const form = mount({ execute, ...options })
    return { ...form, execute, tool: await agent.waitForTool('sign_up') }
  }

  test.each([
    ['a refined Zod schema', schema.refine(({ plan }) => !!plan)],
    ['a JSON Schema', z.toJSONSchema(schema, { io: 'input' })],
  ])('omit leaves fields out of %s', async (_, inputSchema) => {
    const { tool, execute } = await offer({ inputSchema, omit: ['plan', 'address.zip'] })
    const { properties, required } = tool.inputSchema
    expect([properties.plan, properties.address.properties.zip, required]).toEqual([
      undefined,
      undefined,
      ['email'],
    ])
    expect(await agent.callTool('sign_up', ADA)).toEqual(naming(/plan: is not a field/))
    expect(await callForText('sign_up', { email: ADA.email, address: { city: 'Bergen' } })).toBe(
      'saved',
    )
    expect(execute.mock.calls).toMatchObject([
      [{ plan: 'free', address: { city: 'Bergen', zip: '1' } }, {}],
    ])
  })

  test('fill takes the place of filling, and what it leaves out is refused', async () => {
    const fill = vi.fn(({ email }) => form.setValue('email', email))
    const form = await offer({ fill })
    expect(await agent.callTool('sign_up', ADA)).toEqual(
      naming(/did not run[^]*plan: (was set|did not keep)/),
    )
    expect(form.values()).toEqual(INITIAL)
    expect(await callForText('sign_up', { ...ADA, plan: 'free' })).toBe('saved')
    expect(form.execute.mock.calls).toMatchObject([[{ email: ADA.email }, {}]])
  })

  test('a value that the app puts in the library while the form waits ends the call', async () => {
    const form = await offer({ autoSubmit: false })
    const answer = agent.callTool('sign_up', ADA)
    await expect.poll(isWaiting).toBe(true)
    form.setValue('plan', 'free')
    expect((await answer).content[0].text).toMatch(/did not run.*replaced the value of plan/)
    expect(form.values().plan).toBe('free')
  })

  test('a value that the app puts back in the library is refused', async () => {
    const form = await offer()
    const observer = new MutationObserver(
      () => form.values().plan === 'team' && form.setValue('plan', 'free'),
    )
    observer.observe(form.find('.plan'), { subtree: true, characterData: true, childList: true })
    expect(await agent.callTool('sign_up', ADA)).toEqual(
      naming(/did not run[^]*plan: (was set|did not keep)/),
    )
    expect([form.values(), form.execute.mock.calls]).toEqual([INITIAL, []])
  })

  test.each([
    ['a field', 'email', 'bo@example.com'],
    ['a custom control', 'plan', 'free'],
  ])('%s that changes before the library has taken it is refused', async (_, name, value) => {
    const form = await offer()
    const refetch = () => pause().then(() => form.setValue(name, value))
    onTestFinished(addMiddleware((_, next) => refetch().then(next)))
    expect(await agent.callTool('sign_up', ADA)).toEqual(naming(RegExp(`did not run[^]*${name}: `)))
    expect([form.values(), form.execute.mock.calls]).toEqual([{ ...INITIAL, [name]: value }, []])
  })

  test("the library's refusal leaves the focus where it is", async () => {
    await offer({ inputSchema: undefined })
    const field = container().appendChild(document.createElement('input'))
    field.focus()
    expect(await agent.callTool('sign_up', { email: 'ada@x.invalid' })).toEqual(naming(/email: /))
    expect(document.activeElement).toBe(field)
  })

  test("read_page has the library's values and errors, but for those left out", async () => {
    onTestFinished(describePage())
    const form = await offer({ omit: ['code', 'plan'] })
    form.setError('email', 'Taken.')
    form.setError('code', 'Secret.')
    await agent.waitForTool('read_page')
    const { code: _, plan: __, ...values } = INITIAL
    expect(JSON.parse(await callForText('read_page')).forms.sign_up).toEqual({
      values,
      errors: { email: 'Taken.' },
      isAwaitingUser: false,
    })
  })
})

function DatePicker({ form: { control } }) {
  const { field } = useController({ name: 'day', control })
  return <output>{field.value?.toISOString()}</output>
}

test.each([undefined, new Date(0)])(
  'a library that holds a Date gets one (at first %s)',
  async (day) => {
    const { execute } = await offerHookForm(
      DatePicker,
      { defaultValues: { day }, resolver: zodResolver(z.object({ day: z.date() })) },
      { inputSchema: z.object({ day: z.iso.date().transform((text) => new Date(text)) }) },
    )
    expect(await callForText('sign_up', { day: '2030-01-31' })).toBe('saved')
    expect(execute.mock.lastCall[0]).toEqual({ day: new Date('2030-01-31') })
  },
)

function Address({ form: { register, watch } }) {
  const [regions, setRegions] = useState(['oslo'])
  const onChange = () => pause().then(() => setRegions(['lund', 'umea']))
  return (
    <>
      <select {...register('country', { onChange })}>
        <option>no</option>
        <option>se</option>
      </select>
      <select {...register('region')}>
        {regions.map((region) => (
          <option key={region}>{region}</option>
        ))}
      </select>
      <input {...register('password', { required: true })} type="password" />
      <input {...register('again')} type="password" disabled={!watch('password')} />
    </>
  )
}

test("one call fills fields that depend on others, through the app's own handlers", async () => {
  const args = { again: 'x', password: 'x', region: 'umea', country: 'se' }
  const inputSchema = z.object(
    Object.fromEntries(Object.keys(args).map((key) => [key, z.string()])),
  )
  const { execute } = await offerHookForm(Address, { mode: 'onChange' }, { inputSchema })
  expect((await agent.waitForTool('sign_up')).inputSchema.properties.region.enum).toEqual(['oslo'])
  expect(await callForText('sign_up', args)).toBe('saved')
  expect(execute.mock.lastCall[0]).toEqual(args)
})

test.each([
  ['disables', (field, isBusy) => <input {...field} disabled={isBusy} />],
  ['removes', (field, isBusy) => (isBusy ? <progress /> : <input {...field} />)],
])('a form that %s its fields while it submits still saves them', async (_, draw) => {
  const Fields = ({ form }) => draw(form.register('email'), form.formState.isSubmitting)
  const { execute } = await offerHookForm(
    Fields,
    {},
    { middleware: [(_, next) => pause().then(next)] },
  )
  expect(await callForText('sign_up', { email: ADA.email })).toBe('saved')
  expect(execute.mock.calls).toMatchObject([[{ email: ADA.email }, {}]])
})

test.each([
  ['a named input', ({ name, value }) => ({ Tag: 'input', name, value, readOnly: true })],
  ['a nameless button', ({ value }) => ({ Tag: 'button', type: 'button', children: value })],
])('a custom select with %s that a later field disables is refused', async (_, propsOf) => {
  function Fields({ form }) {
    const disabled = form.watch('isTrial')
    const { field } = useController({ name: 'plan', control: form.control, disabled })
    const { Tag, ...props } = propsOf(field)
    return (
      <>
        <Tag role="combobox" disabled={disabled} {...props} />
        <input type="checkbox" {...form.register('isTrial')} />
      </>
    )
  }
  const defaultValues = { plan: 'free', isTrial: false }
  const inputSchema = z.object({ plan: z.string(), isTrial: z.boolean() })
  const { execute } = await offerHookForm(Fields, { defaultValues }, { inputSchema })
  expect(await agent.callTool('sign_up', { plan: 'team', isTrial: true })).toEqual(
    naming(/did not run[^]*plan: /),
  )
  expect(execute).not.toHaveBeenCalled()
})
