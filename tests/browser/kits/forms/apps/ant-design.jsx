import {
  Button,
  Checkbox,
  DatePicker,
  Form,
  Input,
  InputNumber,
  Modal,
  Radio,
  Select,
  Switch,
} from 'antd'
import dayjs from 'dayjs'
import { CITIES, COLOURS, initial, PLANS, ROOMS, SIZES, TOOL } from './choices.js'
import { mountReact, render } from './mount-react.jsx'

const FIELDS = [
  ['name', 'Full name', Input],
  ['plan', 'Plan', Select, { options: PLANS }],
  ['colours', 'Colours', Select, { options: COLOURS, mode: 'multiple' }],
  ['city', 'City', Select, { options: CITIES, showSearch: { optionFilterProp: 'label' } }],
  ['room', 'Room', Select, { options: ROOMS }],
  ['active', 'Active', Switch],
  ['terms', 'Terms', Checkbox],
  ['size', 'Size', Radio.Group, { options: SIZES }],
  ['price', 'Price', InputNumber, { min: 0, max: 100 }],
  ['start', 'Start', DatePicker, { disabledDate: (day) => day.year() < 2030 }],
]
const defaults = () => ({ ...initial(), start: dayjs(initial().start) })
const toModel = (values) => ({ ...values, start: values.start?.format('YYYY-MM-DD') })
const valueProp = (Control) => (Control === Checkbox ? 'checked' : 'value')

function OwnForm({ save, inDialog, onForm }) {
  const [form] = Form.useForm()
  onForm(form)
  const fields = (
    <Form {...TOOL} form={form} initialValues={defaults()} onFinish={save}>
      {FIELDS.map(([name, label, Control, props]) => (
        <Form.Item
          key={name}
          name={name}
          label={label}
          valuePropName={valueProp(Control)}
          rules={
            name === 'name'
              ? [{ required: true }, { min: 3, message: 'The name is too short' }]
              : []
          }
        >
          <Control {...props} />
        </Form.Item>
      ))}
      {!inDialog && <Button htmlType="submit">Save</Button>}
    </Form>
  )
  if (!inDialog) return fields
  return (
    <Modal open title="Member" onOk={form.submit} okButtonProps={{ 'data-webmcp-submit': '' }}>
      {fields}
    </Modal>
  )
}

function HookForm({ field, submit }) {
  return (
    <form {...TOOL} onSubmit={submit}>
      {FIELDS.map(([name, label, Control, props]) => (
        <Form.Item key={name} label={label} htmlFor={name}>
          {field(name, ({ value, ...bound }) => (
            <Control id={name} {...props} {...bound} {...{ [valueProp(Control)]: value }} />
          ))}
        </Form.Item>
      ))}
      <Button htmlType="submit">Save</Button>
    </form>
  )
}

export function antDesign(root, { hookForm, inDialog, ...props }) {
  const save = (values) => props.save(toModel(values))
  if (hookForm) {
    const { model, unmount } = mountReact(HookForm, defaults(), root, { save, hookForm })
    return { model: () => toModel(model()), unmount }
  }
  let form
  const unmount = render(root, <OwnForm {...{ save, inDialog }} onForm={(made) => (form = made)} />)
  return { model: () => toModel(form.getFieldsValue()), unmount }
}
