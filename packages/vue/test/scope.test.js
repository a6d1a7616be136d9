import { callForText, isNative, toolNames, useAgent } from '#support/host.js'
import { useWebMCPForm, useWebMCPTools, WebMCPScope } from '@webmcp/vue'
import { expect, test } from 'vitest'
import { h, KeepAlive, nextTick, ref, Teleport, vShow, withDirectives } from 'vue'
import { BASE, mount, withSetup, withTool } from './app.js'

useAgent()

const scope = (props, children) => h(WebMCPScope, props, () => children)
const [Page, Outer, Inner] = ['page', 'outer', 'inner'].map((name) => withTool({ name }))

async function toolsAfter(change) {
  change()
  await nextTick()
  return toolNames()
}

test('of two v-show tabs with one name, the visible one answers', async () => {
  const tab = ref('a')
  const tabs = ['a', 'b'].map((id) => [id, withTool({ execute: () => id }, () => h('p', id))])
  const target = mount(() =>
    tabs.map(([id, Tab]) =>
      withDirectives(scope({ enabled: tab.value === id }, h(Tab)), [[vShow, tab.value === id]]),
    ),
  )
  expect(target.innerHTML).toBe('<p>a</p><p style="display: none;">b</p>')
  expect(await callForText('tool')).toBe('a')
  await toolsAfter(() => (tab.value = 'b'))
  expect(await callForText('tool')).toBe('b')
})

test('`enabled` that is bound to undefined disables, and every scope around a tool counts', async () => {
  const user = ref()
  const List = withSetup(() => useWebMCPTools([BASE]))
  mount(() => scope({ enabled: user.value?.isAdmin }, scope({}, [h(Page), h(List)])))
  expect(await toolNames()).toEqual([])
  expect(await toolsAfter(() => (user.value = { isAdmin: true }))).toEqual(['page', 'tool'])
  expect(await toolsAfter(() => (user.value = undefined))).toEqual([])
})

test('nested dialogs in teleports give way to the innermost, even when they open together', async () => {
  const depth = ref(0)
  const dialog = (children) => h(Teleport, { to: 'body' }, scope({ modal: '' }, children))
  mount(() => [h(Page), depth.value > 0 && dialog([h(Outer), depth.value > 1 && dialog(h(Inner))])])
  for (const next of [1, 2, 1, 0, 2, 0]) {
    expect(await toolsAfter(() => (depth.value = next))).toEqual([['page', 'outer', 'inner'][next]])
  }
})

test('a dialog on a page that KeepAlive hides is modal no longer, until the page returns', async () => {
  const isShown = ref(true)
  const WithDialog = { render: () => scope({ modal: true }, h(Inner)) }
  mount(() => [h(Outer), h(KeepAlive, null, [isShown.value ? h(WithDialog) : h(Page)])])
  expect(await toolNames()).toEqual(['inner'])
  expect(await toolsAfter(() => (isShown.value = false))).toEqual(['outer', 'page'])
  expect(await toolsAfter(() => (isShown.value = true))).toEqual(['inner'])
})

const mark = (label) => async (_call, next) => `${label}(${await next()})`

test('middleware runs from the outside in, and follows its prop', async () => {
  const label = ref('a')
  const Tool = withTool({ middleware: [mark('own')] })
  mount(() =>
    scope({ middleware: [mark(label.value)] }, scope({ middleware: [mark('in')] }, h(Tool))),
  )
  expect(await callForText('tool')).toBe('a(in(own(done)))')
  await toolsAfter(() => (label.value = 'b'))
  expect(await callForText('tool')).toBe('b(in(own(done)))')
})

test.runIf(isNative)('a form finds its scope', async () => {
  const enabled = ref(false)
  const Form = {
    setup() {
      const form = ref()
      useWebMCPForm(form, { ...BASE, autoSubmit: true })
      return () => h('form', { ref: form }, [h('button')])
    },
  }
  mount(() => scope({ enabled: enabled.value, middleware: [mark('scope')] }, h(Form)))
  enabled.value = true
  await expect.poll(toolNames).toEqual(['tool'])
  expect(await callForText('tool')).toBe('scope(done)')
  enabled.value = false
  await expect.poll(toolNames).toEqual([])
})
