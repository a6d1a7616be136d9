// The four entry points behind one interface. Each mounts a component that shows a count and offers
// a tool. Options are an object, or a function of `{ count, setCount }` that returns one.
import { createTool } from '@webmcp/core'
import { useWebMCP as useReactTool } from '@webmcp/react'
import { useWebMCP as useVueTool } from '@webmcp/vue'
import { createElement, StrictMode, useState } from 'react'
import { flushSync as flushReact } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { flushSync as flushSvelte, mount, unmount } from 'svelte'
import { onTestFinished } from 'vitest'
import { computed, createApp, h, nextTick, ref, shallowRef } from 'vue'
import { container } from './host.js'
import Tool from './Tool.svelte'

const STATE = ['status', 'isSupported', 'isRegistered', 'isExecuting', 'error']
const SETTINGS = [
  'name',
  'title',
  'description',
  'inputSchema',
  'outputSchema',
  'annotations',
  'exposedTo',
  'validate',
  'concurrency',
  'resultFormat',
  'document',
  'unavailable',
  'actsOn',
]

const pick = (keys, read) => Object.fromEntries(keys.map((key) => [key, read(key)]))

function core(target, describe) {
  let count = 0
  const render = () => {
    target.textContent = count
    return describe({ count, setCount })
  }
  function setCount(next) {
    count = next
    tool.update(render())
  }
  const tool = createTool(render())
  return {
    state: tool.getSnapshot,
    update(next) {
      describe = next
      tool.update(render())
    },
    unmount: tool.stop,
  }
}

function vue(target, describe) {
  const current = shallowRef(describe)
  let tool
  const app = createApp({
    setup() {
      const count = ref(0)
      const setCount = (next) => (count.value = next)
      const options = computed(() => current.value({ count: count.value, setCount }))
      tool = useVueTool({
        ...pick(SETTINGS, (key) => () => options.value[key]),
        // In Vue, a getter that gives `undefined` disables.
        enabled: () => options.value.enabled === undefined || options.value.enabled,
        ...pick(['execute', 'formatOutput', 'onError', 'middleware'], (key) =>
          computed(() => options.value[key]),
        ),
      })
      return () => h('output', count.value)
    },
  })
  app.mount(target)
  return {
    state: () => pick(STATE, (key) => tool[key].value),
    update(next) {
      current.value = next
      return nextTick()
    },
    unmount: () => app.unmount(),
  }
}

const react = (wrap) => (target, describe) => {
  let state
  const onRender = (rendered) => (state = rendered)
  function Component(props) {
    const [count, setCount] = useState(0)
    const tool = useReactTool(props.describe({ count, setCount }))
    onRender(pick(STATE, (key) => tool[key]))
    return createElement('output', null, count)
  }
  const root = createRoot(target)
  const update = (next) =>
    flushReact(() => root.render(wrap(createElement(Component, { describe: next }))))
  update(describe)
  return { state: () => state, update, unmount: () => root.unmount() }
}

function svelte(target, describe) {
  let state
  const component = mount(Tool, {
    target,
    props: { describe, onStateChange: (next) => (state = next) },
  })
  flushSvelte()
  return {
    state: () => state,
    update: (next) => flushSvelte(() => component.update(next)),
    unmount: () => unmount(component),
  }
}

function withDefaults(options) {
  return (counter) => ({
    name: 'tool',
    description: 'A tool.',
    execute: () => 'done',
    ...(typeof options === 'function' ? options(counter) : options),
  })
}

function entry(name, mountWith) {
  return {
    name,
    mount(options) {
      const target = container()
      const mounted = mountWith(target, withDefaults(options))
      let isMounted = true
      const unmountOnce = () => {
        if (isMounted) mounted.unmount()
        isMounted = false
      }
      onTestFinished(unmountOnce)
      return {
        state: mounted.state,
        status: () => mounted.state().status,
        shown: () => target.textContent.trim(),
        update: async (next) => mounted.update(withDefaults(next)),
        unmount: unmountOnce,
      }
    },
  }
}

export const ENTRIES = [
  entry('core', core),
  entry('vue', vue),
  entry(
    'react',
    react((child) => child),
  ),
  entry(
    'react in StrictMode',
    react((child) => createElement(StrictMode, null, child)),
  ),
  entry('svelte', svelte),
]
