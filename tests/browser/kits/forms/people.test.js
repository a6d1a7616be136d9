// Libraries that take part in a person's submit, or that keep a closed dialog's form on the page.
import { agent, container, drainQueues, failure, useAgent } from '#support/host.js'
import { offerForms, useWebMCPForm } from '@webmcp/vue'
import { ElButton, ElDialog, ElForm, ElFormItem, ElInput } from 'element-plus'
import 'element-plus/dist/index.css'
import htmx from 'htmx.org'
import { expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { createApp, h, ref } from 'vue'
import { createVuetify } from 'vuetify'
import { VForm, VTextField } from 'vuetify/components'
import * as core from '@webmcp/core'
import { isWaiting } from '../../forms/markup.js'
import { catchSending, formOf, start } from '../../people/forms.js'

useAgent()

function mount(setup) {
  const app = createApp({ setup }).use(createVuetify())
  app.mount(container())
  onTestFinished(() => app.unmount())
}

const press = (name) => page.getByRole('button', { name }).click()

test('a form that htmx posts is written once', async () => {
  const form = formOf('<form hx-post="/reply/notes" hx-swap="none"><button>Send</button></form>')
  const [execute, posted] = [vi.fn(), vi.spyOn(globalThis, 'fetch')]
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  await start(core, form, { execute })
  htmx.process(form)
  await press('Send')
  await expect.poll(() => posted.mock.calls.length).toBe(1)
  await drainQueues()
  expect(execute).not.toHaveBeenCalled()
})

test("Vuetify's rules come before execute, and the browser sends nothing", async () => {
  const execute = vi.fn()
  mount(() => {
    const [form, name] = [ref(), ref('')]
    useWebMCPForm(form, { name: 'send', description: 'Sends.', execute })
    const field = { name: 'name', label: 'Name', rules: [(text) => !!text || 'Enter a name.'] }
    const onUpdate = (text) => (name.value = text)
    return () =>
      h(VForm, { ref: form }, () => [
        h(VTextField, { ...field, modelValue: name.value, 'onUpdate:modelValue': onUpdate }),
        h('button', 'Send'),
      ])
  })
  await agent.waitForTool('send')
  const sent = catchSending()
  await press('Send')
  await expect.element(page.getByText('Enter a name.')).toBeInTheDocument()
  await userEvent.type(document.querySelector('[name=name]'), 'Ada{Enter}')
  await expect.poll(() => execute.mock.calls.map(([data]) => data.get('name'))).toEqual(['Ada'])
  expect(sent).toEqual([])
})

test("Cancel in a dialog of Element Plus declines, and the next save is the person's", async () => {
  const [isOpen, name, saved] = [ref(true), ref(''), []]
  const tool = { toolname: 'send', tooldescription: 'Sends.' }
  const input = () =>
    h(ElInput, { modelValue: name.value, 'onUpdate:modelValue': (text) => (name.value = text) })
  const slots = {
    default: () => h(ElForm, tool, () => h(ElFormItem, { label: 'Name' }, input)),
    footer: () => [
      h(ElButton, { onClick: () => (isOpen.value = false) }, () => 'Cancel'),
      h(
        ElButton,
        { 'data-webmcp-submit': '', onClick: () => saved.push(name.value) },
        () => 'Save',
      ),
    ],
  }
  onTestFinished(offerForms())
  mount(() => () => h(ElDialog, { modelValue: isOpen.value }, slots))
  await expect.element(page.getByLabelText('Name')).toBeVisible()
  await agent.waitForTool('send')
  const answer = agent.callTool('send', { name: 'Ada' })
  await expect.poll(isWaiting).toBe(true)

  await press('Cancel')
  expect(await answer).toEqual(failure(expect.stringMatching(/did not run.*declined/)))
  isOpen.value = true
  await page.getByLabelText('Name').fill('Grace')
  await press('Save')
  expect(saved).toEqual(['Grace'])
})
