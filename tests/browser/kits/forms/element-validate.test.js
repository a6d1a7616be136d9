// Element Plus's `validate()` rejects with the value of each invalid field.
import { agent, container, failure, useAgent } from '#support/host.js'
import { useWebMCPForm } from '@webmcp/vue'
import { ElForm, ElFormItem, ElInput } from 'element-plus'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApp, h, shallowRef } from 'vue'

useAgent()

test("the error of Element Plus's validate() gives only its messages", async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const model = { password: 'pw' }
  const rules = { password: [{ min: 8, message: 'Too short.' }] }
  const app = createApp({
    setup() {
      const form = shallowRef()
      const execute = () => form.value.validate()
      useWebMCPForm(form, {
        name: 'save',
        description: 'Saves.',
        autoSubmit: true,
        execute,
        onError() {},
      })
      const input = () =>
        h(ElInput, { type: 'password', name: 'password', modelValue: model.password })
      const fields = () => [h(ElFormItem, { prop: 'password' }, input), h('button', 'Save')]
      return () => h(ElForm, { ref: form, model, rules }, fields)
    },
  })
  app.mount(container())
  onTestFinished(() => app.unmount())
  await agent.waitForTool('save')
  expect(await agent.callTool('save', {})).toEqual(failure('password: Too short.'))
})
