import * as Checkbox from '@radix-ui/react-checkbox'
import * as Dialog from '@radix-ui/react-dialog'
import * as RadioGroup from '@radix-ui/react-radio-group'
import * as Select from '@radix-ui/react-select'
import * as Switch from '@radix-ui/react-switch'
import { initial, PLANS, SIZES, TOOL } from './choices.js'
import { mountReact } from './mount-react.jsx'

function Form({ field, submit, inDialog }) {
  const form = (
    <form {...TOOL} onSubmit={submit}>
      <label htmlFor="name">Full name</label>
      {field('name', (props) => (
        <input id="name" {...props} onChange={({ target }) => props.onChange(target.value)} />
      ))}
      {field('plan', ({ name, value, onChange }) => (
        <Select.Root name={name} value={value} onValueChange={onChange}>
          <Select.Trigger aria-label="Plan">
            <Select.Value />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content>
              <Select.Viewport>
                {PLANS.map((one) => (
                  <Select.Item key={one.value} value={one.value}>
                    <Select.ItemText>{one.label}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
      ))}
      <label htmlFor="active">Active</label>
      {field('active', ({ name, value, onChange }) => (
        <Switch.Root id="active" name={name} checked={value} onCheckedChange={onChange}>
          <Switch.Thumb />
        </Switch.Root>
      ))}
      {field('terms', ({ name, value, onChange }) => (
        <Checkbox.Root id="terms" name={name} checked={value} onCheckedChange={onChange}>
          <Checkbox.Indicator />
        </Checkbox.Root>
      ))}
      <label htmlFor="terms">Terms</label>
      {field('size', ({ name, value, onChange }) => (
        <RadioGroup.Root aria-label="Size" name={name} value={value} onValueChange={onChange}>
          {SIZES.map((one) => (
            <div key={one.value}>
              <RadioGroup.Item id={one.value} value={one.value} />
              <label htmlFor={one.value}>{one.label}</label>
            </div>
          ))}
        </RadioGroup.Root>
      ))}
      {!inDialog && <button>Save</button>}
    </form>
  )
  if (!inDialog) return form
  return (
    <Dialog.Root defaultOpen>
      <Dialog.Portal>
        <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
        <Dialog.Content aria-describedby={undefined} style={{ position: 'fixed', top: 0 }}>
          <Dialog.Title>Member</Dialog.Title>
          {form}
          <Dialog.Close>Cancel</Dialog.Close>
          <button data-webmcp-submit onClick={submit}>
            Save
          </button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

export const radix = (root, props) =>
  mountReact(Form, initial('name', 'plan', 'active', 'terms', 'size'), root, props)
