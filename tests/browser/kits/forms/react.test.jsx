// Radix and MUI under react-hook-form.
import { agent, useAgent } from '#support/host.js'
import Autocomplete from '@mui/material/Autocomplete'
import MenuItem from '@mui/material/MenuItem'
import MuiSelect from '@mui/material/Select'
import MuiSwitch from '@mui/material/Switch'
import TextField from '@mui/material/TextField'
import * as Checkbox from '@radix-ui/react-checkbox'
import * as RadioGroup from '@radix-ui/react-radio-group'
import * as Switch from '@radix-ui/react-switch'
import { useWebMCPHookForm } from '@webmcp/react/react-hook-form'
import { Controller, useForm } from 'react-hook-form'
import { describe, expect, test } from 'vitest'
import { PlanSelect } from '../../forms/libraries.jsx'
import { render } from '../../forms/react.jsx'
import { expectRefused, expectSaved, schemaOf, toolOptions } from './outcome.js'

useAgent()

const PLANS = ['free', 'team']

function Form({ draw, initial, options, onForm }) {
  const form = useForm({ defaultValues: { value: initial } })
  const { ref } = useWebMCPHookForm(form, options)
  onForm(form)
  return (
    <form ref={ref}>
      <Controller name="value" control={form.control} render={({ field }) => draw(field)} />
      {/* Text that changes along with any value, and so proves nothing about the control. */}
      <p>{form.formState.isDirty && 'Unsaved changes'}</p>
      <button type="submit">Save</button>
    </form>
  )
}

function mount(draw, initial, more) {
  const options = toolOptions({ inputSchema: schemaOf({ type: typeof initial }), ...more })
  let form
  const find = render(<Form {...{ draw, initial, options }} onForm={(made) => (form = made)} />)
  return { options, find, held: () => form.getValues('value') }
}

const radios = (props) => (
  <RadioGroup.Root {...props}>
    {PLANS.map((plan) => (
      <RadioGroup.Item key={plan} value={plan} />
    ))}
  </RadioGroup.Root>
)
const muiSelect = (props) => (
  <MuiSelect {...props}>
    {PLANS.map((plan) => (
      <MenuItem key={plan} value={plan}>
        {plan}
      </MenuItem>
    ))}
  </MuiSelect>
)

const checkedRadio = (find) => find('[role=radio][aria-checked=true]').value
const isChecked = (find) => find('[aria-checked]').ariaChecked === 'true'
const comboboxText = (find) => find('[role=combobox]').textContent
const inputText = (find) => find('input').value

describe.each([
  ['with a name', (name) => ({ name })],
  ['without one', () => ({})],
])('%s', (_, naming) => {
  test.each([
    [
      'Radix Select',
      ({ name, value, onChange }) => <PlanSelect {...naming(name)} {...{ value, onChange }} />,
      comboboxText,
    ],
    [
      'Radix RadioGroup',
      ({ name, value, onChange }) => radios({ ...naming(name), value, onValueChange: onChange }),
      checkedRadio,
    ],
    [
      'MUI Select',
      ({ name, value, onChange }) => muiSelect({ ...naming(name), value, onChange }),
      comboboxText,
    ],
    [
      'MUI TextField',
      ({ name, value, onChange }) => <TextField {...naming(name)} {...{ value, onChange }} />,
      inputText,
    ],
    [
      'MUI Autocomplete',
      ({ name, value, onChange }) => (
        <Autocomplete
          options={PLANS}
          value={value}
          onChange={(_, chosen) => onChange(chosen)}
          renderInput={(props) => <TextField {...props} {...naming(name)} />}
        />
      ),
      inputText,
    ],
  ])('%s saves and shows a string', async (_, draw, read) => {
    const { options, find } = mount(draw, 'free')
    await expectSaved(options, () => read(find), 'team')
  })

  test.each([
    [
      'Radix Switch',
      ({ name, value, onChange }) => (
        <Switch.Root {...naming(name)} checked={value} onCheckedChange={onChange} />
      ),
      isChecked,
    ],
    [
      'Radix Checkbox',
      ({ name, value, onChange }) => (
        <Checkbox.Root {...naming(name)} checked={value} onCheckedChange={onChange} />
      ),
      isChecked,
    ],
    [
      'MUI Switch',
      ({ name, value, onChange }) => (
        <MuiSwitch {...naming(name)} checked={value} onChange={onChange} />
      ),
      (find) => !!find('.Mui-checked'),
    ],
  ])('%s saves and shows a boolean', async (_, draw, read) => {
    const { options, find } = mount(draw, false)
    await expectSaved(options, () => read(find), true)
  })

  test('a disabled Radix Switch is not offered, and is refused', async () => {
    const { options, find, held } = mount(
      ({ name, value, onChange }) => (
        <Switch.Root {...naming(name)} checked={value} onCheckedChange={onChange} disabled />
      ),
      false,
    )
    expect((await agent.waitForTool('save')).inputSchema.properties).toEqual({})
    await expectRefused(options, () => [isChecked(find), held()], true, 'is locked')
  })

  test('an uncontrolled MUI Select is refused', async () => {
    const { options, find, held } = mount(
      ({ name, onChange }) => muiSelect({ ...naming(name), defaultValue: 'free', onChange }),
      'free',
    )
    await expectRefused(options, () => [comboboxText(find), held()], 'team', 'does not show')
  })
})

test('an uncontrolled Radix RadioGroup with a name is clicked', async () => {
  const { options, find } = mount(
    ({ name, onChange }) => radios({ name, defaultValue: 'free', onValueChange: onChange }),
    'free',
  )
  await expectSaved(options, () => checkedRadio(find), 'team')
})

test('one without a name is refused before the person is asked', async () => {
  const { options, find, held } = mount(
    ({ onChange }) => radios({ defaultValue: 'free', onValueChange: onChange }),
    'free',
    { autoSubmit: false },
  )
  await expectRefused(options, () => [checkedRadio(find), held()], 'team', 'does not show')
})

test.each([
  [
    'Select',
    ({ name, value, onChange }) => <PlanSelect {...{ name, value, onChange }} />,
    comboboxText,
  ],
  [
    'RadioGroup',
    ({ name, value, onChange }) => radios({ name, value, onValueChange: onChange }),
    checkedRadio,
  ],
])('a Radix %s with a name needs no schema', async (_, draw, read) => {
  const { options, find } = mount(draw, 'free', { inputSchema: undefined })
  await expect
    .poll(async () => (await agent.waitForTool('save')).inputSchema.properties.value?.enum)
    .toEqual(PLANS)
  await expectSaved(options, () => read(find), 'team')
})
