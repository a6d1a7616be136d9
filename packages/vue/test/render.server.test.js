import { useWebMCP, useWebMCPForm } from '@webmcp/vue'
import { createPinia, defineStore } from 'pinia'
import { expect, test, vi } from 'vitest'
import { createSSRApp, h, ref } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { startedTools } from '../../core/src/tool/monitor.js'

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
  expect(startedTools.size).toBe(0)
})
