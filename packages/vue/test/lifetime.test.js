import { toolNames, useAgent } from '#support/host.js'
import { useWebMCP, useWebMCPTools, WebMCPScope } from '@webmcp/vue'
import { createPinia, defineStore } from 'pinia'
import { expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, h, KeepAlive, nextTick, ref } from 'vue'
import { BASE, mount, withSetup } from './app.js'

useAgent()

/** The tools while a page under `<KeepAlive>` is shown, hidden, and shown again. */
async function toolsAcrossKeepAlive(use, plugin) {
  const Page = withSetup(use)
  const isShown = ref(true)
  mount(() => h(KeepAlive, null, [isShown.value ? h(Page) : h('p')]), plugin)
  const seen = []
  for (const value of [true, false, true]) {
    isShown.value = value
    await nextTick()
    seen.push((await toolNames()).join())
  }
  return seen
}

test.each([
  ["a tool in a component's child scope", () => effectScope().run(() => useWebMCP(BASE))],
  [
    'a tool two scopes down',
    () => effectScope().run(() => effectScope().run(() => useWebMCP(BASE))),
  ],
  ['a list', () => useWebMCPTools([BASE])],
])('%s follows KeepAlive', async (_, use) => {
  expect(await toolsAcrossKeepAlive(use)).toEqual(['tool', '', 'tool'])
})

test('a child scope that has stopped stays so when its page returns', async () => {
  const seen = await toolsAcrossKeepAlive(() => {
    const scope = effectScope()
    scope.run(() => useWebMCP(BASE))
    scope.stop()
  })
  expect(seen).toEqual(['', '', ''])
})

function shop() {
  const pinia = createPinia()
  const useShop = defineStore('shop', () => ({ status: useWebMCP(BASE).status }))
  onTestFinished(() => useShop(pinia).$dispose())
  return { pinia, useShop }
}

test("a Pinia store's tool ignores KeepAlive", async () => {
  const { pinia, useShop } = shop()
  expect(await toolsAcrossKeepAlive(useShop, pinia)).toEqual(['tool', 'tool', 'tool'])
})

test("a Pinia store's tool ignores the WebMCPScope of its first user", async () => {
  const { pinia, useShop } = shop()
  const User = withSetup(useShop)
  mount(() => h(WebMCPScope, { enabled: false }, () => h(User)), pinia)
  expect(await toolNames()).toEqual(['tool'])
})

test('a composable that calls it after an await draws a warning, and only that one', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  async function useLateTool() {
    useWebMCP({ ...BASE, name: 'early' })
    expect(warn).not.toHaveBeenCalled()
    await Promise.resolve()
    return useWebMCP(BASE)
  }
  let late
  mount(withSetup(() => (late = useLateTool())))
  const { stop } = await late
  stop()
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('before the first `await`'))
})
