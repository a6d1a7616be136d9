import {
  useWebMCP,
  useWebMCPForm,
  useWebMCPPending,
  useWebMCPTools,
  WebMCPScope,
} from '@webmcp/vue'
import { createPinia, defineStore } from 'pinia'
import { expect, test, vi } from 'vitest'
import { createSSRApp, h, ref } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { kept } from '#support/page-state.js'

test('a server renders the idle state, starts no timer, and keeps nothing of the request', async () => {
  const spies = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(console, 'warn')]
  const options = { name: 'tool', description: 'A tool.', execute() {} }
  const useShop = defineStore('shop', () => ({ status: useWebMCP(options).status }))
  const app = createSSRApp({
    setup() {
      const tool = useWebMCP(options)
      const form = useWebMCPForm(ref(), options)
      const shop = useShop()
      return () => h('p', `${tool.isSupported.value} ${form.status.value} ${shop.status}`)
    },
  })
  expect(await renderToString(app.use(createPinia()))).toBe('<p>false idle idle</p>')
  for (const spy of spies) expect(spy).not.toHaveBeenCalled()
  expect(await kept()).toEqual([])
})

test('a scope renders only its children, and no modal, list or wait outlives the request', async () => {
  const warn = vi.spyOn(console, 'warn')
  const Dialog = {
    setup() {
      useWebMCPTools([{ name: 'tool', description: 'A tool.', execute() {} }])
      useWebMCPPending(true)
      return () => h('p', 'open')
    },
  }
  const app = createSSRApp({ render: () => h(WebMCPScope, { modal: true }, () => h(Dialog)) })
  expect(await renderToString(app)).toBe('<p>open</p>')
  expect(await kept()).toEqual([])
  expect(warn).not.toHaveBeenCalled()
})
