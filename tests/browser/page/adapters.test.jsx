// One order page in each framework: a context, and a tool, a list and a form in a pinned scope.
import { agent, callForText, container, spyOnRegistrations, useAgent } from '#support/host.js'
import { unloadLazyEntries } from '#support/lazy.js'
import * as react from '@webmcp/react'
import * as lazyReact from '@webmcp/react/lazy'
import * as svelte from '@webmcp/svelte'
import * as lazySvelte from '@webmcp/svelte/lazy'
import * as vue from '@webmcp/vue'
import * as lazyVue from '@webmcp/vue/lazy'
import { StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { mount, unmount } from 'svelte'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createApp, h, ref } from 'vue'
import SveltePage from './Page.svelte'
import { callForBlock, describeThePage, offer, readPage } from './support.js'

useAgent()

const CONTEXT = { name: 'order', description: 'The open order.' }

/** The page's tools, of which each logs the record that it ran on. */
function toolsFor(log, readId) {
  const named = (name) => ({ name, description: 'Acts.', execute: () => void log(name, readId()) })
  return { tool: named('ship'), list: [named('pay')], form: { ...named('edit'), autoSubmit: true } }
}

function ReactOrder({ sdk, app, id }) {
  const { tool, list, form } = toolsFor(app.log, () => id)
  sdk.useWebMCPContext({ ...CONTEXT, value: app.valueOf(id) })
  sdk.useWebMCP(tool)
  sdk.useWebMCPTools(list)
  const { ref: formRef } = react.useWebMCPForm(form)
  return (
    <form ref={formRef}>
      <input name="city" />
      <button>Save</button>
    </form>
  )
}

function ReactPage({ sdk, app }) {
  const [id, setId] = useState(1)
  app.onRender(setId)
  return (
    <sdk.WebMCPScope actsOn={sdk.pinned({ order: id })} enabled={id > 0}>
      <ReactOrder sdk={sdk} app={app} id={id} />
    </sdk.WebMCPScope>
  )
}

function inReact(target, props) {
  const root = createRoot(target)
  root.render(
    <StrictMode>
      <ReactPage {...props} />
    </StrictMode>,
  )
  return () => root.unmount()
}

function inVue(target, { sdk, app }) {
  const id = ref(1)
  const Order = {
    setup() {
      const { tool, list, form } = toolsFor(app.log, () => id.value)
      const element = ref()
      sdk.useWebMCPContext({ ...CONTEXT, value: () => app.valueOf(id.value) })
      sdk.useWebMCP(tool)
      sdk.useWebMCPTools(list)
      vue.useWebMCPForm(element, form)
      return () => h('form', { ref: element }, [h('input', { name: 'city' }), h('button', 'Save')])
    },
  }
  const scope = () => ({ actsOn: sdk.pinned({ order: id.value }), enabled: id.value > 0 })
  const page = createApp(() => h(sdk.WebMCPScope, scope(), () => h(Order)))
  app.onRender((next) => (id.value = next))
  page.mount(target)
  return () => page.unmount()
}

function inSvelte(target, props) {
  const page = mount(SveltePage, { target, props: { ...props, context: CONTEXT, toolsFor } })
  return () => unmount(page)
}

describe.each([
  ['lazy react', inReact, lazyReact],
  ['lazy vue', inVue, lazyVue],
  ['lazy svelte', inSvelte, lazySvelte],
  ['react', inReact, react],
  ['vue', inVue, vue],
  ['svelte', inSvelte, svelte],
])('%s', (name, mountWith, sdk) => {
  async function openPage() {
    if (name.startsWith('lazy')) unloadLazyEntries()
    const toJSON = vi.fn(function () {
      return { id: this.id }
    })
    const app = {
      log: vi.fn(),
      valueOf: (id) => ({ id, toJSON }),
      onRender: (setId) => (app.open = setId),
    }
    onTestFinished(sdk.describePage())
    onTestFinished(mountWith(container(), { sdk, app }))
    for (const tool of ['read_page', 'ship', 'pay', 'edit']) await agent.waitForTool(tool)
    return { ...app, toJSON }
  }

  const pinOf = async (tool) => (await agent.waitForTool(tool)).inputSchema.properties.order.const

  test.each(['ship', 'pay', 'edit'])(
    '%s never runs on the record that the person went on to',
    async (tool) => {
      const { open, log } = await openPage()
      const listed = await pinOf(tool)
      open(2)
      await expect.poll(() => pinOf(tool)).toBe(2)
      expect(await callForText(tool, { order: listed })).toContain(
        'did not run: it acts on {"order":2}',
      )
      await agent.callTool(tool, { order: 2 })
      expect(log.mock.calls).toEqual([[tool, 2]])
    },
  )

  test('a context is read only for an agent, and follows its scope', async () => {
    const { open, toJSON } = await openPage()
    open(2)
    await expect.poll(() => pinOf('ship')).toBe(2)
    expect(toJSON).not.toHaveBeenCalled()
    const registerTool = spyOnRegistrations()
    expect((await readPage()).context).toEqual({
      order: { description: CONTEXT.description, value: { id: 2 } },
    })
    expect(registerTool).not.toHaveBeenCalled()

    // A tool of core's knows no framework to wait for.
    offer({ name: 'open', execute: ({ id }) => void open(id) })
    expect((await callForBlock('open', { id: 3 })).context).toEqual({ order: { id: 3 } })
    expect((await callForBlock('open', { id: 0 })).context).toEqual({ order: null })
  })
})

test('a Vue context takes refs, also as the fields of its value, and leaves with its component', async () => {
  describeThePage()
  const [total, name] = [ref(1), ref('cart')]
  const page = createApp({
    setup() {
      vue.useWebMCPContext({ name, description: () => 'The cart.', value: { total } })
      vue.useWebMCPContext({ name: 'total', description: 'The total.', value: total })
      return () => null
    },
  })
  page.mount(container())
  total.value = 2
  name.value = 'basket'
  expect((await readPage()).context).toEqual({
    basket: { description: 'The cart.', value: { total: 2 } },
    total: { description: 'The total.', value: 2 },
  })
  page.unmount()
  expect(await readPage()).not.toHaveProperty('context')
})
