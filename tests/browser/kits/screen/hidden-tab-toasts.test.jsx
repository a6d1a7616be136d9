// A toast that is raised just before `execute` returns is told by that call, and not by the next.
import { container, useAgent } from '#support/host.js'
import { Dialog } from '@mui/material'
import * as Toast from '@radix-ui/react-toast'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import * as toastify from 'react-toastify'
import * as sonner from 'sonner'
import { useWebMCP } from '@webmcp/react'
import { expect, onTestFinished, test } from 'vitest'
import { callForBlock, describeThePage, offer } from '../../page/support.js'

useAgent()

const useSave = (raise) =>
  useWebMCP({ name: 'save', description: 'Saves.', execute: () => void raise() })

function Sonner() {
  useSave(() => sonner.toast.error('Not saved'))
  return <sonner.Toaster />
}

function Radix() {
  const [isOpen, setIsOpen] = useState(false)
  useSave(() => setIsOpen(true))
  return (
    <Toast.Provider>
      <Toast.Root open={isOpen}>
        <Toast.Title>Not saved</Toast.Title>
      </Toast.Root>
      <Toast.Viewport />
    </Toast.Provider>
  )
}

function Toastify() {
  useSave(() => toastify.toast.error('Not saved'))
  return (
    <>
      <toastify.ToastContainer />
      <Dialog open>Edit</Dialog>
    </>
  )
}

test.for([
  ['sonner', Sonner],
  ['Radix', Radix],
  ['react-toastify beside a MUI dialog', Toastify],
])('%s', async ([, Page]) => {
  describeThePage()
  const root = createRoot(container())
  flushSync(() => root.render(<Page />))
  onTestFinished(() => root.unmount())
  offer({ name: 'next', execute: () => new Promise((resolve) => setTimeout(resolve, 100)) })
  await callForBlock('next')
  expect((await callForBlock('save'))?.announced).toEqual([expect.stringContaining('Not saved')])
  expect((await callForBlock('next'))?.announced).toBeUndefined()
})
