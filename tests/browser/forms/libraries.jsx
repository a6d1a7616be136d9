// One sign-up form in each library. Its plan is a custom control, and the app's own submit handler
// has been left in place, as it may be in an existing form.
import { agent, container } from '#support/host.js'
import { zodResolver } from '@hookform/resolvers/zod'
import * as Select from '@radix-ui/react-select'
import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { useWebMCPVeeForm } from '@webmcp/vue/vee-validate'
import { useEffect } from 'react'
import { Controller, useForm as useHookForm } from 'react-hook-form'
import { useField, useForm as useVeeForm } from 'vee-validate'
import { onTestFinished, vi } from 'vitest'
import { createApp, h, shallowRef } from 'vue'
import { render } from './react.jsx'
import { INITIAL, schema, TOOL } from './signup.js'

export function PlanSelect({ name, value, onChange }) {
  return (
    <Select.Root name={name} value={value} onValueChange={onChange} required>
      <Select.Trigger className="plan">
        <Select.Value />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content>
          {['free', 'team'].map((plan) => (
            <Select.Item key={plan} value={plan}>
              <Select.ItemText>{plan}</Select.ItemText>
            </Select.Item>
          ))}
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  )
}

function HookForm({ options, onForm }) {
  const form = useHookForm({
    resolver: zodResolver(schema),
    defaultValues: structuredClone(INITIAL),
  })
  const { ref } = useWebMCPHookForm(form, options)
  onForm(form)
  return (
    <form ref={ref} onSubmit={form.handleSubmit(options.execute)}>
      <input {...form.register('email')} />
      <input {...form.register('seats', { valueAsNumber: true })} type="number" />
      <input {...form.register('code')} />
      <input {...form.register('address.city')} />
      <input {...form.register('address.zip')} readOnly />
      <Controller
        name="plan"
        control={form.control}
        render={({ field }) => (
          <PlanSelect name={field.name} value={field.value} onChange={field.onChange} />
        )}
      />
      <output>{form.formState.errors.email?.message}</output>
      <button type="submit">Sign up</button>
    </form>
  )
}

function hookForm(options) {
  let form
  const find = render(<HookForm options={options} onForm={(latest) => (form = latest)} />)
  return {
    find,
    values: () => form.getValues(),
    setValue: (name, value) => form.setValue(name, value),
    setError: (name, message) => form.setError(name, { message }),
  }
}

/** What `toTypedSchema` makes. That package has no release for Zod 4. */
const typedSchema = {
  __type: 'VVTypedSchema',
  async parse(values) {
    const { data, error } = schema.safeParse(values)
    const errors = error?.issues.map(({ path, message }) => ({
      path: path.join('.'),
      errors: [message],
    }))
    return { value: data, errors: errors ?? [] }
  },
}

function veeValidate(options) {
  const target = container()
  let form
  const app = createApp({
    setup() {
      const element = shallowRef()
      form = useVeeForm({ validationSchema: typedSchema, initialValues: structuredClone(INITIAL) })
      useWebMCPVeeForm(element, form, options)
      const onSubmit = form.handleSubmit(options.execute)
      const input = (name, props) => {
        const { value, handleChange } = useField(name)
        return () => h('input', { name, value: value.value, onInput: handleChange, ...props })
      }
      const inputs = [
        input('email'),
        input('seats', { type: 'number' }),
        input('code'),
        input('address.city'),
        input('address.zip', { readonly: true }),
      ]
      const plan = useField('plan').value
      return () =>
        h('form', { ref: element, onSubmit }, [
          ...inputs.map((draw) => draw()),
          h('div', { class: 'plan' }, plan.value),
          h('input', { type: 'hidden', name: 'plan', value: plan.value }),
          h('output', form.errors.value.email),
          h('button', { type: 'submit' }, 'Sign up'),
        ])
    },
  })
  app.mount(target)
  onTestFinished(() => app.unmount())
  return {
    find: (selector) => target.querySelector(selector),
    values: () => JSON.parse(JSON.stringify(form.values)),
    setValue: form.setFieldValue,
    setError: form.setFieldError,
  }
}

export const LIBRARIES = Object.entries({
  'react-hook-form': hookForm,
  'vee-validate': veeValidate,
}).map(([name, mount]) => ({
  name,
  mount: (options) => mount({ ...TOOL, inputSchema: schema, ...options }),
}))

/** A form of react-hook-form around other `Fields`. Resolves once it is listed. */
export async function offerHookForm(Fields, formOptions, options) {
  const offered = { execute: vi.fn(() => 'saved') }
  function Form() {
    const form = useHookForm(formOptions)
    useEffect(() => void Object.assign(offered, { form }))
    const { ref } = useWebMCPHookForm(form, { ...TOOL, execute: offered.execute, ...options })
    return (
      <form ref={ref}>
        <Fields form={form} />
        <button disabled={!form.formState.isValid}>Save</button>
      </form>
    )
  }
  render(<Form />)
  await agent.waitForTool(TOOL.name)
  return offered
}
