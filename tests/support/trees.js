// The four entry points as pages made of tools, lists, scopes and waits. `show` changes the page as
// an app does, and leaves the render to the framework. `render` also waits for it.
import * as core from '@webmcp/core'
import * as react from '@webmcp/react'
import * as lazyReact from '@webmcp/react/lazy'
import * as svelte from '@webmcp/svelte'
import * as lazySvelte from '@webmcp/svelte/lazy'
import * as vue from '@webmcp/vue'
import * as lazyVue from '@webmcp/vue/lazy'
import { createElement, StrictMode, useState } from 'react'
import { flushSync as flushReact } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { flushSync as flushSvelte, mount, unmount } from 'svelte'
import { onTestFinished } from 'vitest'
import { computed, createApp, h, nextTick, shallowRef } from 'vue'
import { container } from './host.js'
import { handOvers, unloadLazyEntries } from './lazy.js'
import { throughAdapters } from './matrix.js'
import Tree from './Tree.svelte'

export const definition = (name, options) => ({
  name,
  description: 'A tool.',
  execute: () => name,
  ...options,
})

export const tool = (key, options) => ({ kind: 'tool', key, value: definition(key, options) })
export const list = (value) => ({ kind: 'list', key: 'list', value })
export const pending = (value) => ({ kind: 'pending', key: 'pending', value })
export const scope = (key, value, ...children) => ({ kind: 'scope', key, value, children })

function coreTree() {
  const CREATE = {
    tool: core.createToolStore,
    list: core.createToolListStore,
    scope: core.createScopeStore,
    pending: (value) => core.createPendingStore(value, () => {}),
  }
  let stores = new Map()

  function show(nodes) {
    const before = stores
    stores = new Map()
    const visit = (children, around) =>
      children.forEach(({ kind, key, value, children = [] }) => {
        const options =
          kind === 'pending'
            ? value
            : kind === 'list'
              ? core.inScope(value, around)
              : { ...value, scope: around }
        const store = before.get(key) ?? CREATE[kind](options)
        stores.set(key, store)
        store.update(options)
        store.start()
        visit(children, store)
      })
    visit(nodes)
    for (const [key, store] of before) if (!stores.has(key)) store.stop()
  }
  return { show, render: show, unmount: () => show([]) }
}

const reactTree = (target, { useWebMCP }) => {
  const elements = (nodes) => nodes.map((node) => createElement(NODES[node.kind], node))
  const NODES = {
    tool: function Tool({ value }) {
      useWebMCP(value)
    },
    list: function List({ value }) {
      react.useWebMCPTools(value)
    },
    pending: function Pending({ value }) {
      react.useWebMCPPending(value)
    },
    scope: ({ value, children }) => createElement(react.WebMCPScope, value, elements(children)),
  }
  let show
  const onRender = (setNodes) => (show = setNodes)
  function Page() {
    const [nodes, setNodes] = useState([])
    onRender(setNodes)
    return elements(nodes)
  }
  const root = createRoot(target)
  flushReact(() => root.render(createElement(StrictMode, null, createElement(Page))))
  return { show, render: (nodes) => flushReact(() => show(nodes)), unmount: () => root.unmount() }
}

function vueTree(target, { useWebMCP }) {
  const vnodes = (nodes) => nodes.map((node) => h(Node, { node, key: node.key }))
  const Node = {
    props: ['node'],
    setup(props) {
      const { kind } = props.node
      const value = () => props.node.value
      if (kind === 'scope')
        return () => h(vue.WebMCPScope, value(), () => vnodes(props.node.children))
      if (kind === 'list') vue.useWebMCPTools(value)
      if (kind === 'pending') vue.useWebMCPPending(value)
      if (kind === 'tool') {
        const refs = Object.keys(value()).map((key) => [key, computed(() => value()[key])])
        useWebMCP(Object.fromEntries(refs))
      }
      return () => null
    },
  }
  const nodes = shallowRef([])
  const app = createApp(() => vnodes(nodes.value))
  app.mount(target)
  const show = (next) => void (nodes.value = next)
  return { show, render: (next) => (show(next), nextTick()), unmount: () => app.unmount() }
}

function svelteTree(target, { useWebMCP }) {
  const tree = mount(Tree, { target, context: new Map([['useWebMCP', useWebMCP]]) })
  flushSvelte()
  const render = (nodes) => flushSvelte(() => tree.show(nodes))
  return { show: tree.show, render, unmount: () => unmount(tree) }
}

const ALL = [
  ['core', coreTree],
  ['vue', vueTree, vue],
  ['react', reactTree, react],
  ['svelte', svelteTree, svelte],
  ['lazy vue', vueTree, lazyVue],
  ['lazy react', reactTree, lazyReact],
  ['lazy svelte', svelteTree, lazySvelte],
].map(([name, create, adapter]) => ({
  name,
  createPage() {
    if (name.startsWith('lazy')) unloadLazyEntries()
    const page = create(container(), adapter)
    onTestFinished(page.unmount)
    async function render(...nodes) {
      await page.render(nodes)
      await handOvers()
    }
    return { show: (...nodes) => page.show(nodes), render }
  },
}))

export const TREES = throughAdapters(ALL)
export const LAZY_TREES = ALL.filter(({ name }) => name.startsWith('lazy'))
