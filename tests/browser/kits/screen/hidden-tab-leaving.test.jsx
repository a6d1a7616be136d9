// Panes and dialogs with exit animations. In a hidden tab, most of these never finish leaving.
import { agent, callForText, container, useAgent } from '#support/host.js'
import { offered } from '#support/screen.js'
import * as Headless from '@headlessui/react'
import * as Mui from '@mui/material'
import * as Radix from '@radix-ui/react-dialog'
import { followScreen } from '@webmcp/core'
import * as react from '@webmcp/react'
import * as vue from '@webmcp/vue'
import { Modal as AntModal } from 'antd'
import { ElDialog, ElDrawer } from 'element-plus'
import elementStyles from 'element-plus/dist/index.css?inline'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { createApp, h, ref, Transition, vShow, withDirectives } from 'vue'
import { createVuetify } from 'vuetify'
import { VCard } from 'vuetify/components/VCard'
import { VDialog } from 'vuetify/components/VDialog'
import { VTabsWindow, VTabsWindowItem } from 'vuetify/components/VTabs'
import { useStyles } from './page.js'

useAgent()
beforeEach(() => followScreen())
beforeEach(() =>
  useStyles(`
    @keyframes out { to { opacity: 0 } }
    .layer { position: fixed; inset: 0 }
    .layer[data-state=closed] { animation: out 0.1s }
    .fades { transition: opacity 0.1s }
    .fades[data-closed], .clear { opacity: 0 }`),
)

const tool = (name, execute) => ({ name, description: 'A tool.', execute })

const VueTool = {
  props: ['name', 'execute'],
  setup(props) {
    vue.useWebMCP(tool(props.name, props.execute))
    return () => h('p', props.name)
  },
}

function mountVue(render, plugin) {
  const app = createApp({ render }).use(plugin)
  app.mount(container())
  onTestFinished(() => app.unmount())
}

test.for([
  [
    "Vuetify's tabs",
    (tab, panes) =>
      h(VTabsWindow, { modelValue: tab }, () =>
        panes.map((pane, value) => h(VTabsWindowItem, { value, eager: true }, () => pane)),
      ),
  ],
  [
    'v-show in a <Transition> with classes of its own',
    (tab, panes) =>
      panes.map((pane, at) =>
        h(
          Transition,
          { leaveActiveClass: 'fades', leaveFromClass: '', leaveToClass: 'clear' },
          () => withDirectives(h('div', pane), [[vShow, tab === at]]),
        ),
      ),
  ],
])('%s: a call acts on the pane that was opened', async ([, tabs]) => {
  const [tab, cleared] = [ref(1), vi.fn()]
  const pane = (at) => h(VueTool, { name: 'clear', execute: () => void cleared(at) })
  const open = ({ at }) => void (tab.value = at)
  mountVue(
    () => [h(VueTool, { name: 'open', execute: open }), tabs(tab.value, [pane(0), pane(1)])],
    createVuetify(),
  )
  await agent.waitForTool('clear')
  for (const at of [0, 1, 0]) {
    await callForText('open', { at })
    await callForText('clear')
  }
  expect(cleared.mock.calls.flat()).toEqual([0, 1, 0])
})

const inVue = (Dialog, plugin) => () => {
  const isOpen = ref(false)
  const content = () =>
    h(vue.WebMCPScope, { modal: true, onClose: () => (isOpen.value = false) }, () =>
      h(VueTool, { name: 'save', execute() {} }),
    )
  mountVue(
    () => [
      h(VueTool, { name: 'open', execute: () => void (isOpen.value = true) }),
      h(
        Dialog,
        { modelValue: isOpen.value },
        Dialog === VDialog ? () => h(VCard, content) : content,
      ),
    ],
    plugin,
  )
}

function ReactTool({ name, execute }) {
  const element = useRef(null)
  react.useWebMCP({ ...tool(name, execute), element })
  return <p ref={element}>{name}</p>
}

const inReact = (Dialog) => () => {
  function Page() {
    const [isOpen, setIsOpen] = useState(false)
    return (
      <>
        <ReactTool name="open" execute={() => setIsOpen(true)} />
        <Dialog open={isOpen}>
          <react.WebMCPScope modal onClose={() => setIsOpen(false)}>
            <ReactTool name="save" execute={() => {}} />
          </react.WebMCPScope>
        </Dialog>
      </>
    )
  }
  const root = createRoot(container())
  flushSync(() => root.render(<Page />))
  onTestFinished(() => root.unmount())
}

const RadixDialog = ({ open, children }) => (
  <Radix.Root open={open}>
    <Radix.Portal>
      <Radix.Overlay className="layer" />
      <Radix.Content className="layer" style={{ inset: 99 }} aria-describedby={undefined}>
        <Radix.Title>Title</Radix.Title>
        {children}
      </Radix.Content>
    </Radix.Portal>
  </Radix.Root>
)

const HeadlessDialog = ({ open, children }) => (
  <Headless.Dialog open={open} onClose={() => {}} style={{ position: 'relative' }}>
    <Headless.DialogBackdrop transition className="layer fades" />
    <div className="layer">
      <Headless.DialogPanel transition className="fades">
        {children}
      </Headless.DialogPanel>
    </div>
  </Headless.Dialog>
)

const withElementStyles = () => useStyles(elementStyles)

test.for([
  ['Radix', inReact(RadixDialog)],
  ['Headless UI', inReact(HeadlessDialog)],
  ['MUI', inReact(Mui.Dialog)],
  ['Ant Design', inReact(AntModal)],
  ['Element Plus', inVue(ElDialog, withElementStyles)],
  ["Element Plus's drawer", inVue(ElDrawer, withElementStyles)],
  ['Vuetify', inVue(VDialog, createVuetify())],
])('%s: the tools follow a dialog that opens and closes twice', async ([, mount]) => {
  mount()
  await agent.waitForTool('open')
  for (const round of ['first', 'second']) {
    expect(await callForText('open')).not.toContain('still loading')
    expect(await offered(), `${round} opening`).toBe('close_dialog save')
    expect(await callForText('close_dialog')).toMatch(/^The dialog is closed/)
    expect(await offered(), `${round} closing`).toBe('open')
  }
})
