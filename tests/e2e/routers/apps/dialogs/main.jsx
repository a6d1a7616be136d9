import { requireConfirmation, useWebMCP } from '@webmcp/react'
import { StrictMode, useEffect, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { DeleteProject } from './delete-project.tsx'
import { Modal } from './modal.tsx'
import { TabPanel } from './tab-panel.tsx'

function Tool(options) {
  useWebMCP({ description: 'A tool.', ...options })
  return null
}

/** The page, its dialog and the dialog within that each have a tool named `where`. */
function Dialogs() {
  const [depth, setDepth] = useState(0)
  return (
    <>
      <Tool name="where" execute={() => 'page'} />
      <Tool name="open" execute={(args) => setDepth(args.depth)} />
      <Modal title="Outer" open={depth > 0} onOpenChange={() => setDepth(0)}>
        <Tool name="where" execute={() => 'outer'} />
        <Tool name="open_inner" execute={() => setDepth(2)} />
        <Tool name="close_outer" execute={() => setDepth(0)} />
        <Modal title="Inner" open={depth > 1} onOpenChange={() => setDepth(1)}>
          <Tool name="where" execute={() => 'inner'} />
          <Tool name="close_inner" execute={() => setDepth(1)} />
          <Tool name="close_both" execute={() => setDepth(0)} />
        </Modal>
      </Modal>
    </>
  )
}

function Tabs() {
  const [active, setActive] = useState('profile')
  return (
    <>
      <Tool name="show_tab" execute={({ tab }) => setActive(tab)} />
      {['profile', 'billing'].map((tab) => (
        <TabPanel key={tab} isActive={tab === active}>
          <Tool name="save_tab" execute={() => `saved ${tab}`} />
        </TabPanel>
      ))}
    </>
  )
}

function Payment() {
  const [isOpen, setIsOpen] = useState(true)
  return (
    <Modal title="Payment" open={isOpen} onOpenChange={setIsOpen}>
      <input aria-label="Note" />
      <Tool name="pay" middleware={[requireConfirmation('Pay?')]} execute={() => 'paid'} />
    </Modal>
  )
}

/** The hash names the open project, if there is one. */
function Projects() {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const follow = () => setHash(location.hash)
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])
  return hash && <DeleteProject id={hash.slice(1)} />
}

const Page = { '/dialogs': Dialogs, '/tabs': Tabs, '/payment': Payment, '/projects': Projects }[
  location.pathname
]

createRoot(document.querySelector('#app')).render(
  <StrictMode>
    <Page />
  </StrictMode>,
)
