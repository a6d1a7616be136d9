// Real UI kits, with no scope that says what is hidden or modal.
import { agent, container, drainQueues, toolNames, useAgent } from '#support/host.js'
import { followScreen } from '@webmcp/core'
import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { isLeaving } from '../../../../packages/core/src/dom/leaving.js'
import { PLAIN_KITS } from './plain.js'
import { REACT_KITS } from './react.jsx'
import { SVELTE_KITS } from './svelte.js'
import { VUE_KITS } from './vue.js'

useAgent()
beforeEach(() => followScreen())

const offered = async () => (await toolNames()).sort().join(' ')

/** Resolves to what is listed in the moment that the answer comes. */
async function after(name, change) {
  expect(await agent.callTool(name, change)).not.toHaveProperty('isError')
  return offered()
}

const isListOpen = () =>
  !!document.querySelector('select:open') ||
  [...document.querySelectorAll('[role=listbox]')].some(
    (list) =>
      // In a hidden tab, a list that has been closed never finishes leaving.
      list.checkVisibility({ visibilityProperty: true }) && !(document.hidden && isLeaving(list)),
  )

/** Opens a select and closes it again. Resolves to how often the tools changed meanwhile. */
async function changesDuringSelect(label) {
  let changes = 0
  const count = () => changes++
  await drainQueues()
  document.modelContext.addEventListener('toolchange', count)
  onTestFinished(() => document.modelContext.removeEventListener('toolchange', count))
  await page.getByLabelText(label).click()
  await expect.poll(isListOpen).toBe(true)
  await drainQueues()
  await userEvent.click(
    [...document.querySelectorAll('[role=option], option')].findLast((option) =>
      option.checkVisibility({ visibilityProperty: true }),
    ),
  )
  await expect.poll(isListOpen).toBe(false)
  await drainQueues()
  return changes
}

test.for([...REACT_KITS, ...VUE_KITS, ...SVELTE_KITS, ...PLAIN_KITS])('%s', async ([, mount]) => {
  const set = mount(container())
  await expect.poll(offered).toBe('first page')
  expect(await after('page', { tab: 1 })).toBe('page second')
  expect(await changesDuringSelect('On the page')).toBe(0)

  expect(await after('page', { dialog: true })).toBe('dialog')
  expect(await changesDuringSelect('In the dialog')).toBe(0)
  expect(await after('dialog', { inner: true })).toBe('inner')
  expect(await after('inner', { inner: false })).toBe('dialog')
  expect(await after('dialog', { dialog: false })).toBe('page second')

  // The person's own steps, which no call waits for.
  set({ dialog: true })
  await expect.poll(offered).toBe('dialog')
  await after('dialog', {})
  set({ dialog: false })
  await expect.poll(offered).toBe('page second')
  // The answer waits for the backdrop, which Bootstrap must have removed before the test ends.
  expect(await after('page', {})).toBe('page second')
})
