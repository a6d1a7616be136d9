import { container, toolNames, useAgent } from '#support/host.js'
import { followScreen } from '@webmcp/core'
import { useWebMCPContext } from '@webmcp/vue'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApp, h, ref } from 'vue'
import { callForBlock, describeThePage, offer, readPage, render, show } from './support.js'

useAgent()

test('an element without followScreen keeps nothing out, and development says so', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  show('order', 7, { element: render('<main hidden></main>') })
  vi.runAllTimers()
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Context "order" has an element'))
})

test('a dialog takes the contexts and tools behind it, and leaves read_page', async () => {
  onTestFinished(followScreen())
  describeThePage()
  const element = render('<main>Order</main>')
  const dialog = render('<dialog aria-label="Delete?">Sure?</dialog>')
  show('order', 7, { element })
  show('question', 'Sure?', { element: dialog })
  offer({ name: 'delete', element, execute: () => dialog.showModal() })
  expect(await callForBlock('delete')).toEqual({
    dialog: 'Delete?',
    dialogText: 'Sure?',
    context: { order: null, question: 'Sure?' },
    toolsAdded: [],
    toolsChanged: [],
    toolsRemoved: ['delete'],
  })
  expect(await toolNames()).toEqual(['read_page'])
  expect(Object.keys((await readPage()).context)).toEqual(['question'])
})

test('a Vue context follows its component, or else its element', async () => {
  onTestFinished(followScreen())
  describeThePage()
  const [isHidden, aside] = [ref(true), ref()]
  const app = createApp({
    setup() {
      useWebMCPContext({ name: 'pane', description: 'The pane.', value: 1 })
      useWebMCPContext({ name: 'aside', description: 'The aside.', value: 2, element: aside })
      return () => h('div', { hidden: isHidden.value }, h('aside', { ref: aside, hidden: true }))
    },
  })
  app.mount(container())
  onTestFinished(() => app.unmount())
  expect(await readPage()).not.toHaveProperty('context')
  isHidden.value = false
  expect(Object.keys((await readPage()).context)).toEqual(['pane'])
})
