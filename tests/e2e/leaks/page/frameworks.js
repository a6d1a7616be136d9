// Each mounts a component with a tool and a form tool in an app that stays, and returns its unmount.
import { createFormTool, createTool } from '@webmcp/core'
import * as inReact from '@webmcp/react'
import * as inVue from '@webmcp/vue'
import { createElement } from 'react'
import { flushSync as flushReact } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { flushSync as flushSvelte, mount, unmount } from 'svelte'
import { h, ref, render } from 'vue'
import SvelteTools from './Tools.svelte'

const target = document.querySelector('main')

const VueTools = {
  props: ['tool', 'form'],
  setup({ tool, form }) {
    const element = ref()
    const { status } = inVue.useWebMCP(tool)
    inVue.useWebMCPForm(element, form)
    return () => h('form', { ref: element }, status.value)
  },
}

function ReactTools({ tool, form }) {
  const { status } = inReact.useWebMCP(tool)
  const { ref: attach } = inReact.useWebMCPForm(form)
  return createElement('form', { ref: attach }, status)
}

let root

export const FRAMEWORKS = {
  core({ tool, form }) {
    const element = target.appendChild(document.createElement('form'))
    const tools = [createTool(tool), createFormTool(element, form)]
    return () => {
      tools.forEach(({ stop }) => stop())
      element.remove()
    }
  },
  vue(props) {
    render(h(VueTools, props), target)
    return () => render(null, target)
  },
  react(props) {
    root ??= createRoot(target)
    flushReact(() => root.render(createElement(ReactTools, props)))
    return () => flushReact(() => root.render(null))
  },
  svelte(props) {
    const component = mount(SvelteTools, { target, props })
    flushSvelte()
    return () => unmount(component)
  },
}
