// How each adapter finds elements, and offers `close_dialog`.
import { agent, callForText, container, spyOnRegistrations, useAgent } from '#support/host.js'
import { unloadLazyEntries } from '#support/lazy.js'
import { offered } from '#support/screen.js'
import * as Mui from '@mui/material'
import * as Dialog from '@radix-ui/react-dialog'
import * as react from '@webmcp/react'
import * as lazyReact from '@webmcp/react/lazy'
import * as vue from '@webmcp/vue'
import * as lazyVue from '@webmcp/vue/lazy'
import { StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { mount, unmount } from 'svelte'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createApp, h, ref, Teleport, vShow, withDirectives } from 'vue'
import Editor from './Editor.svelte'

useAgent()

const tool = (name, execute = () => 'done') => ({ name, description: 'A tool.', execute })

function mountReact(App) {
  const root = createRoot(container())
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
  onTestFinished(() => root.unmount())
}

function mountVue(setup) {
  const app = createApp({ setup })
  app.mount(container())
  onTestFinished(() => app.unmount())
}

describe.for([
  ['main', react, vue],
  ['lazy', lazyReact, lazyVue],
])('%s entries', ([, { followScreen, useWebMCP, WebMCPScope }, inVue]) => {
  function Tool({ name, execute }) {
    useWebMCP(tool(name, execute))
    return null
  }

  test('a React scope follows its children, and never registers a hidden tool', async () => {
    unloadLazyEntries()
    onTestFinished(followScreen())
    const registrations = spyOnRegistrations()
    mountReact(() => {
      const [isShown, setShown] = useState(false)
      return (
        <>
          <WebMCPScope>
            <Tool name="toggle" execute={() => setShown(!isShown)} />
          </WebMCPScope>
          <WebMCPScope>
            <Tool name="pane" />
            {isShown ? <section>Pane</section> : <p hidden />}
          </WebMCPScope>
        </>
      )
    })
    await expect.poll(offered).toBe('toggle')
    expect(registrations.mock.calls.map(([{ name }]) => name)).not.toContain('pane')
    for (const expected of ['pane toggle', 'toggle']) {
      await agent.callTool('toggle')
      expect(await offered()).toBe(expected)
    }
  })

  test('a React scope in a dialog that stays mounted is modal, and closes it', async () => {
    unloadLazyEntries()
    onTestFinished(followScreen())
    mountReact(() => {
      const [isOpen, setOpen] = useState(false)
      return (
        <>
          <Tool name="open" execute={() => setOpen(true)} />
          <Mui.Dialog open={isOpen} keepMounted>
            <WebMCPScope modal onClose={() => setOpen(false)}>
              <p>Text</p>
            </WebMCPScope>
          </Mui.Dialog>
        </>
      )
    })
    await expect.poll(offered).toBe('open')
    await agent.callTool('open')
    expect(await offered()).toBe('close_dialog')
    expect(await callForText('close_dialog')).toBe('The dialog is closed.')
    expect(await offered()).toBe('open')
  })

  test('in Vue, tools follow v-show, a template ref and a scope', async () => {
    unloadLazyEntries()
    onTestFinished(inVue.followScreen())
    const isShown = ref(false)
    const Listed = { setup: () => (inVue.useWebMCPTools([tool('listed')]), () => h('p', 'List')) }
    const Renderless = { setup: () => (inVue.useWebMCP(tool('renderless')), () => null) }
    const shown = (node) => withDirectives(node, [[vShow, isShown.value]])
    mountVue(() => {
      const [element, component] = [ref(), ref()]
      inVue.useWebMCP(tool('toggle', () => (isShown.value = !isShown.value)))
      inVue.useWebMCP({ ...tool('element'), element })
      inVue.useWebMCP({ ...tool('component'), element: component })
      const onClose = () => (isShown.value = false)
      return () =>
        h('main', [
          isShown.value ? h('p', { ref: element }) : null,
          shown(h(Listed, { ref: component })),
          h(inVue.WebMCPScope, { onClose }, () => [
            h(Renderless),
            h(Teleport, { to: 'body' }, shown(h('aside', 'Drawer'))),
          ]),
        ])
    })
    await expect.poll(offered).toBe('toggle')
    await agent.callTool('toggle')
    expect(await offered()).toBe('close_dialog component element listed renderless toggle')
    expect(await callForText('close_dialog')).toBe('The dialog is closed.')
    expect(await offered()).toBe('toggle')
  })
})

describe("without followScreen(), a form in a modal scope's dialog is offered", () => {
  async function expectDialogToWork() {
    await expect.poll(offered).toContain('open')
    await agent.callTool('open')
    expect(await offered()).toBe('close_dialog edit')
    expect(await callForText('close_dialog')).toBe('The dialog is closed.')
    expect(await offered()).toContain('open')
  }

  test('in React, with its hook in the component that renders the dialog', async () => {
    mountReact(() => {
      const [isOpen, setOpen] = useState(false)
      react.useWebMCP(tool('open', () => setOpen(true)))
      const search = react.useWebMCPForm(tool('search'))
      const edit = react.useWebMCPForm(tool('edit'))
      return (
        <Dialog.Root open={isOpen}>
          <form ref={search.ref}>
            <input name="query" />
          </form>
          <Dialog.Portal>
            <Dialog.Content aria-describedby={undefined}>
              <Dialog.Title>Edit</Dialog.Title>
              <react.WebMCPScope modal enabled={isOpen} onClose={() => setOpen(false)}>
                <form ref={edit.ref}>
                  <input name="city" />
                </form>
              </react.WebMCPScope>
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
      )
    })
    await expectDialogToWork()
  })

  test('in Svelte, whose scope has no element', async () => {
    const editor = mount(Editor, { target: container() })
    onTestFinished(() => unmount(editor))
    await expectDialogToWork()
  })
})

test('a menu that names no opener withdraws nothing', async () => {
  onTestFinished(react.followScreen())
  mountReact(() => {
    const [anchor, setAnchor] = useState(null)
    const [isOpen, setOpen] = useState(false)
    react.useWebMCP({ ...tool('toggle', () => setOpen(!isOpen)), element: anchor })
    return (
      <p ref={setAnchor}>
        Page
        <Mui.Menu open={isOpen} anchorEl={anchor}>
          <Mui.MenuItem>Copy</Mui.MenuItem>
        </Mui.Menu>
      </p>
    )
  })
  await expect.poll(offered).toBe('toggle')
  await agent.callTool('toggle')
  expect(document.querySelector('p').closest('[aria-hidden=true]')).not.toBeNull()
  expect(await offered()).toBe('toggle')
})
