// The four entry points and their lazy twins behind one interface. Each mounts a component that shows a count and offers
// a tool. Options are an object, or a function of `{ count, setCount }` that returns one.
import { createTool } from '@webmcp/core'
import { createTool as createLazyTool } from '@webmcp/core/lazy'
import { useWebMCP as useReactTool } from '@webmcp/react'
import { useWebMCP as useLazyReactTool } from '@webmcp/react/lazy'
import { webmcp } from '@webmcp/svelte'
import { webmcp as lazyWebmcp } from '@webmcp/svelte/lazy'
import { useWebMCP as useVueTool } from '@webmcp/vue'
import { useWebMCP as useLazyVueTool } from '@webmcp/vue/lazy'
import { createElement, StrictMode, useState } from 'react'
import { flushSync as flushReact } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { flushSync as flushSvelte, mount, unmount } from 'svelte'
import { onTestFinished } from 'vitest'
import { computed, createApp, h, nextTick, ref, shallowRef } from 'vue'
import { container } from './host.js'
import { unloadLazyEntries } from './lazy.js'
import { throughAdapters, throughCore } from './matrix.js'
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

const core = (create) => (target, describe) => {
  let count = 0
  const render = () => {
    target.textContent = count
    return describe({ count, setCount })
  }
  function setCount(next) {
    count = next
    tool.update(render())
  }
  const tool = create(render())
  return {
    state: tool.getSnapshot,
    update(next) {
      describe = next
      tool.update(render())
    },
    unmount: tool.stop,
  }
}

const vue = (useTool) => (target, describe) => {
  const current = shallowRef(describe)
  let tool
  const app = createApp({
    setup() {
      const count = ref(0)
      const setCount = (next) => (count.value = next)
      const options = computed(() => current.value({ count: count.value, setCount }))
      tool = useTool({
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

const react =
  (useTool, wrap = (child) => child) =>
  (target, describe) => {
    let state
    const onRender = (rendered) => (state = rendered)
    function Component(props) {
      const [count, setCount] = useState(0)
      const tool = useTool(props.describe({ count, setCount }))
      onRender(pick(STATE, (key) => tool[key]))
      return createElement('output', null, count)
    }
    const root = createRoot(target)
    const update = (next) =>
      flushReact(() => root.render(wrap(createElement(Component, { describe: next }))))
    update(describe)
    return { state: () => state, update, unmount: () => root.unmount() }
  }

const svelte = (action) => (target, describe) => {
  let state
  const component = mount(Tool, {
    target,
    props: { action, describe, onStateChange: (next) => (state = next) },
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

const strictly = (child) => createElement(StrictMode, null, child)

/** A test's first tools are stand-ins, which hand over once the rest has loaded. */
function lazyEntry(name, mountWith) {
  return entry(`lazy ${name}`, (...args) => {
    unloadLazyEntries()
    return mountWith(...args)
  })
}

export const LAZY_ENTRIES = [
  lazyEntry('core', core(createLazyTool)),
  lazyEntry('vue', vue(useLazyVueTool)),
  lazyEntry('react in StrictMode', react(useLazyReactTool, strictly)),
  lazyEntry('svelte', svelte(lazyWebmcp)),
]

const ALL = [
  entry('core', core(createTool)),
  entry('vue', vue(useVueTool)),
  entry('react', react(useReactTool)),
  entry('react in StrictMode', react(useReactTool, strictly)),
  entry('svelte', svelte(webmcp)),
  ...LAZY_ENTRIES,
]

/** For rules that an adapter could break: its options, its state, and when it renders. */
export const ENTRIES = throughAdapters(ALL)

/** For rules that core alone decides. */
export const CORE_ENTRIES = throughCore(ALL)
