// Element Plus and Vuetify, in their own forms and under vee-validate.
import { container, useAgent } from '#support/host.js'
import { useWebMCPForm } from '@webmcp/vue'
import { useWebMCPVeeForm } from '@webmcp/vue/vee-validate'
import {
  ElCheckbox,
  ElForm,
  ElInput,
  ElOption,
  ElRadio,
  ElRadioGroup,
  ElSelect,
  ElSwitch,
} from 'element-plus'
import { useForm } from 'vee-validate'
import { describe, onTestFinished, test } from 'vitest'
import { createApp, h, ref, shallowRef } from 'vue'
import { createVuetify } from 'vuetify'
import {
  VCheckbox,
  VForm,
  VRadio,
  VRadioGroup,
  VSelect,
  VSwitch,
  VTextField,
} from 'vuetify/components'
import { expectRefused, expectSaved, schemaOf, toolOptions } from './outcome.js'

useAgent()

const PLANS = ['free', 'team']
const each = (Item) => () => PLANS.map((value) => h(Item, { value, label: value }))
const text = (selector) => (root) => root.querySelector(selector).textContent.trim()
const has = (selector) => (root) => !!root.querySelector(selector)
const inputText = (root) => root.querySelector('input').value

/** The kit's form, the control, its first value, how to read what it shows, and whether it has a field. */
const CONTROLS = [
  ['ElInput', ElForm, (props) => h(ElInput, props), 'free', inputText, true],
  [
    'ElRadioGroup',
    ElForm,
    (props) => h(ElRadioGroup, props, each(ElRadio)),
    'free',
    text('.el-radio.is-checked'),
    true,
  ],
  ['ElCheckbox', ElForm, (props) => h(ElCheckbox, props), false, has('.is-checked'), true],
  ['ElSwitch', ElForm, (props) => h(ElSwitch, props), false, has('.is-checked'), true],
  [
    'ElSelect',
    ElForm,
    (props) => h(ElSelect, props, each(ElOption)),
    'free',
    text('.el-select__placeholder'),
    false,
  ],
  ['VTextField', VForm, (props) => h(VTextField, props), 'free', inputText, true],
  [
    'VRadioGroup',
    VForm,
    (props) => h(VRadioGroup, props, each(VRadio)),
    'free',
    text('.v-selection-control--dirty'),
    true,
  ],
  [
    'VCheckbox',
    VForm,
    (props) => h(VCheckbox, props),
    false,
    has('.v-selection-control--dirty'),
    true,
  ],
  ['VSwitch', VForm, (props) => h(VSwitch, props), false, has('.v-selection-control--dirty'), true],
  [
    'VSelect',
    VForm,
    (props) => h(VSelect, { ...props, items: PLANS }),
    'free',
    text('.v-select__selection'),
    false,
  ],
]

describe.each(CONTROLS)('%s', (_, Form, draw, initial, read, hasField) => {
  const sent = initial ? 'team' : true
  const inputSchema = schemaOf({ type: typeof sent })

  /** `useModel` makes the form a tool, and returns the ref that the control is bound to. */
  function mount(useModel, props) {
    const root = container()
    const app = createApp({
      setup() {
        const form = shallowRef()
        const model = useModel(form)
        const bound = () => ({
          name: 'value',
          modelValue: model.value,
          'onUpdate:modelValue': (value) => (model.value = value),
          ...props,
        })
        return () => h(Form, { ref: form }, () => [draw(bound()), h('button', 'Save')])
      },
    })
    if (Form === VForm) app.use(createVuetify())
    app.mount(root)
    onTestFinished(() => app.unmount())
    return () => read(root)
  }

  /** These kits' apps save their model, and not the FormData. */
  function inOwnForm(options, more) {
    const model = ref(initial)
    const execute = () => options.execute({ value: model.value })
    return mount((form) => (useWebMCPForm(form, { ...options, execute, ...more?.(model) }), model))
  }

  const underVee = (options, props) =>
    mount((element) => {
      const form = useForm({ initialValues: { value: initial } })
      useWebMCPVeeForm(element, form, options)
      return form.defineField('value')[0]
    }, props)

  // element-plus.test.js and vuetify.test.js have the selects as they are.
  test.runIf(hasField)('in its own form it works as it is', async () => {
    const options = toolOptions()
    await expectSaved(options, inOwnForm(options), sent)
  })

  test.skipIf(hasField)('in its own form it works with fill', async () => {
    const options = toolOptions({ inputSchema })
    const shown = inOwnForm(options, (model) => ({
      fill: ({ value }) => void (model.value = value),
    }))
    await expectSaved(options, shown, sent)
  })

  test('under vee-validate it works as it is', async () => {
    const options = toolOptions({ inputSchema })
    await expectSaved(options, underVee(options), sent)
  })

  test.skipIf(hasField)('there it is refused while it is disabled', async () => {
    const options = toolOptions({ inputSchema })
    await expectRefused(options, underVee(options, { disabled: true }), sent, 'is locked')
  })
})
