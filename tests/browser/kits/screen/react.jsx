// Each page has two tabs that stay mounted, a select, and a dialog with a second one above it.
import * as Headless from '@headlessui/react'
import * as Mui from '@mui/material'
import * as Dialog from '@radix-ui/react-dialog'
import * as Select from '@radix-ui/react-select'
import * as Tabs from '@radix-ui/react-tabs'
import { useWebMCP, WebMCPScope } from '@webmcp/react'
import { createRef, useImperativeHandle, useRef, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { onTestFinished } from 'vitest'
import { CLOSED, toolNamed } from './page.js'

function Tool({ name, set }) {
  const element = useRef(null)
  useWebMCP({ ...toolNamed(name, set), element })
  return <p ref={element}>{name}</p>
}

function RadixSelect({ label }) {
  return (
    <Select.Root defaultValue="a">
      <Select.Trigger aria-label={label}>
        <Select.Value />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content>
          <Select.Item value="a">
            <Select.ItemText>A</Select.ItemText>
          </Select.Item>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  )
}

const radix = {
  Select: RadixSelect,
  Tabs: ({ tab, panes }) => (
    <Tabs.Root value={`${tab}`}>
      <style>{'[role=tabpanel][data-state=inactive] { display: none }'}</style>
      {panes.map((pane, index) => (
        <Tabs.Content key={index} value={`${index}`} forceMount>
          {pane}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  ),
  Dialog: ({ isOpen, children }) => (
    <Dialog.Root open={isOpen}>
      <Dialog.Portal>
        <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
        <Dialog.Content aria-describedby={undefined} style={{ position: 'fixed', top: 0 }}>
          <Dialog.Title>Title</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  ),
}

const mui = {
  Select: ({ label }) => (
    <Mui.Select value="a" SelectDisplayProps={{ 'aria-label': label }}>
      <Mui.MenuItem value="a">A</Mui.MenuItem>
    </Mui.Select>
  ),
  Tabs: ({ tab, panes }) =>
    panes.map((pane, index) => (
      <div key={index} role="tabpanel" hidden={tab !== index}>
        {pane}
      </div>
    )),
  Dialog: ({ isOpen, children }) => (
    <Mui.Dialog open={isOpen} keepMounted>
      {children}
    </Mui.Dialog>
  ),
}

const headless = {
  Select: ({ label }) => (
    <Headless.Listbox value="a">
      <Headless.ListboxButton aria-label={label}>A</Headless.ListboxButton>
      <Headless.ListboxOptions>
        <Headless.ListboxOption value="a">A</Headless.ListboxOption>
      </Headless.ListboxOptions>
    </Headless.Listbox>
  ),
  Tabs: ({ tab, panes }) => (
    <Headless.TabGroup selectedIndex={tab}>
      <Headless.TabList>
        <Headless.Tab>First</Headless.Tab>
        <Headless.Tab>Second</Headless.Tab>
      </Headless.TabList>
      <Headless.TabPanels>
        {panes.map((pane, index) => (
          <Headless.TabPanel key={index} unmount={false}>
            {pane}
          </Headless.TabPanel>
        ))}
      </Headless.TabPanels>
    </Headless.TabGroup>
  ),
  Dialog: ({ isOpen, children }) => (
    <Headless.Dialog open={isOpen} onClose={() => {}} unmount={false}>
      <Headless.DialogPanel style={{ position: 'fixed', top: 0 }}>{children}</Headless.DialogPanel>
    </Headless.Dialog>
  ),
}

/** Has no element of its own, and so follows the children of the scope around it. */
function ScopedTool({ name, set }) {
  useWebMCP(toolNamed(name, set))
  return null
}

function Page({ Kit, ref }) {
  const [state, setState] = useState(CLOSED)
  const set = (change) => setState((last) => ({ ...last, ...change }))
  useImperativeHandle(ref, () => set)
  const panes = ['first', 'second'].map((name) => <Tool key={name} name={name} set={set} />)
  return (
    <WebMCPScope>
      <ScopedTool name="page" set={set} />
      <main>
        <p aria-live="polite" />
        <Kit.Tabs tab={state.tab} panes={panes} />
        <Kit.Select label="On the page" />
      </main>
      <Kit.Dialog isOpen={state.dialog}>
        <Tool name="dialog" set={set} />
        <Kit.Select label="In the dialog" />
        <Kit.Dialog isOpen={state.inner}>
          <Tool name="inner" set={set} />
        </Kit.Dialog>
      </Kit.Dialog>
    </WebMCPScope>
  )
}

const mountWith = (Kit) => (target) => {
  const ref = createRef()
  const root = createRoot(target)
  root.render(<Page Kit={Kit} ref={ref} />)
  onTestFinished(() => root.unmount())
  return (change) => ref.current(change)
}

export const REACT_KITS = [
  ['Radix', mountWith(radix)],
  ['MUI', mountWith(mui)],
  ['Headless UI', mountWith(headless)],
]
