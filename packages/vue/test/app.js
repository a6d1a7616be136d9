// Small Vue apps for the tests beside this file.
import { container } from '#support/host.js'
import { useWebMCP } from '@webmcp/vue'
import { onTestFinished } from 'vitest'
import { createApp, h } from 'vue'

export const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

export const withSetup = (use, render = () => h('p')) => ({
  setup() {
    use()
    return render
  },
})

export const withTool = (options, render) =>
  withSetup(() => useWebMCP({ ...BASE, ...options }), render)

/** Mounts a component or a render function until the test ends, and returns its container. */
export function mount(root, plugin = () => {}) {
  const target = container()
  const app = createApp(typeof root === 'function' ? { render: root } : root).use(plugin)
  app.mount(target)
  onTestFinished(() => app.unmount())
  return target
}
