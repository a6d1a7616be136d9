// Vue 3.6, whose effect scopes are linked differently, and whose Vapor components have no public instance.
import { callForText, container, toolNames, useAgent } from '#support/host.js'
import { useWebMCP, WebMCPScope } from '@webmcp/vue'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import * as Vue from 'vue-next/dist/vue.runtime-with-vapor.esm-browser.js'

vi.mock('vue', () => import('vue-next/dist/vue.runtime-with-vapor.esm-browser.js'))

useAgent()

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

function mount(app) {
  app.mount(container())
  onTestFinished(() => app.unmount())
}

const vapor = (use) => Vue.defineVaporComponent(() => (use(), Vue.template('<p></p>')()))

function vaporApp(use, isShown) {
  const [Page, Other] = [vapor(use), vapor(() => {})]
  const page = () => Vue.createDynamicComponent(() => (isShown.value ? Page : Other))
  return Vue.createVaporApp({
    setup: () => Vue.createComponent(Vue.VaporKeepAlive, null, { default: page }),
  })
}

function virtualApp(use, isShown) {
  const Page = { setup: () => (use(), () => Vue.h('p')) }
  return Vue.createApp({
    render: () => Vue.h(Vue.KeepAlive, null, [Vue.h(isShown.value ? Page : 'p')]),
  })
}

function inDetachedScope() {
  const scope = Vue.effectScope(true)
  onTestFinished(() => scope.stop())
  scope.run(() => Vue.effectScope().run(() => useWebMCP(BASE)))
}

describe.each([
  ['a Vapor component', vaporApp],
  ['an ordinary component', virtualApp],
])('in %s', (_, createApp) => {
  test.each([
    ['a tool follows', () => useWebMCP(BASE), ''],
    ['a tool in a child scope follows', () => Vue.effectScope().run(() => useWebMCP(BASE)), ''],
    ["a tool in a store's scope ignores", inDetachedScope, 'tool'],
  ])('%s KeepAlive', async (_, use, whileHidden) => {
    const warn = vi.spyOn(console, 'warn')
    const isShown = Vue.ref(true)
    mount(createApp(use, isShown))
    for (const expected of ['tool', whileHidden, 'tool']) {
      expect((await toolNames()).join()).toBe(expected)
      isShown.value = !isShown.value
      await Vue.nextTick()
    }
    expect(warn).not.toHaveBeenCalled()
  })
})

test('a Vapor component finds the WebMCPScope around it', async () => {
  const isEnabled = Vue.ref(false)
  const Page = vapor(() => useWebMCP(BASE))
  const props = { enabled: () => isEnabled.value }
  const setup = () =>
    Vue.createComponent(WebMCPScope, props, { default: () => Vue.createComponent(Page) })
  mount(Vue.createVaporApp(Vue.defineVaporComponent(setup)).use(Vue.vaporInteropPlugin))
  expect(await toolNames()).toEqual([])
  isEnabled.value = true
  await Vue.nextTick()
  expect(await callForText('tool')).toBe('done')
})
