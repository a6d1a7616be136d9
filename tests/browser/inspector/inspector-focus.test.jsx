// The panel beside the page's own controls: on a narrow screen, and under a modal.
import { container, useAgent } from '#support/host.js'
import { mount, offer } from '#support/inspector.js'
import * as Dialog from '@radix-ui/react-dialog'
import { createFormTool } from '@webmcp/core'
import { createRoot } from 'react-dom/client'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'

useAgent()
beforeEach(() => page.viewport(375, 667))

const twoFrames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))

function isInSight(control) {
  const { x, y, width, height } = control.getBoundingClientRect()
  return document.elementFromPoint(x + width / 2, y + height / 2) === control
}

test('Tab never leaves the focus behind the panel', async () => {
  const parent = container()
  parent.innerHTML = '<p style="height: 150px"><button>Go</button></p>'.repeat(7)
  const [first, ...others] = parent.querySelectorAll('button')
  const { find } = mount()
  first.focus()
  await twoFrames()
  expect(find('aside').hidden).toBe(false)

  for (const button of others) {
    await userEvent.tab()
    await twoFrames()
    expect([document.activeElement === button, isInSight(button)]).toEqual([true, true])
    find('.launcher').click()
    button.focus({ preventScroll: true })
  }
})

test("an agent's form comes into sight before Enter can send it", async () => {
  const parent = container()
  parent.innerHTML =
    '<form style="margin-top: 500px"><input name="text"><br><button>Send</button></form>'
  const options = { name: 'send', description: 'Sends.', execute: () => 'Sent' }
  const form = createFormTool(parent.firstChild, options)
  onTestFinished(form.stop)
  const { run, texts } = mount()
  await run()
  const button = parent.querySelector('button')
  await expect.poll(() => form.getSnapshot().isAwaitingUser).toBe(true)
  await expect.poll(() => isInSight(button)).toBe(true)
  button.focus()
  await userEvent.keyboard('{Enter}')
  await expect.poll(() => texts('output')).toEqual(['Sent'])
})

test('it stays open under a modal dialog, which covers it instead', async () => {
  const parent = container()
  parent.innerHTML = '<dialog style="margin-bottom: 0"><button>Allow</button></dialog>'
  const { find } = mount()
  parent.firstChild.showModal()
  await twoFrames()
  expect([isInSight(document.activeElement), find('aside').hidden]).toEqual([true, false])
})

test('long text does not widen the panel', async () => {
  const long = 'x'.repeat(120)
  offer({ name: long, description: long, execute: () => long })
  const { run, find, texts } = mount()
  await run()
  find('.tool').open = true
  await expect.poll(() => texts('output')).toEqual([long])
  expect(find('.scroll').scrollWidth).toBeLessThanOrEqual(375)
})

test('it can be used while a modal Radix dialog is open, and leaves that open', async () => {
  const onOpenChange = vi.fn()
  const root = createRoot(container())
  onTestFinished(() => root.unmount())
  root.render(
    <Dialog.Root open onOpenChange={onOpenChange}>
      <Dialog.Overlay />
      <Dialog.Content aria-describedby={undefined}>
        <Dialog.Title>Pay</Dialog.Title>
        <input id="amount" />
      </Dialog.Content>
    </Dialog.Root>,
  )
  offer({ execute: ({ n }) => n })
  const { find, texts } = mount()
  await expect.poll(() => document.activeElement.id).toBe('amount')
  await expect.poll(() => texts('.tool .badge')).toEqual(['live'])

  await userEvent.click(find('.tool summary'))
  await userEvent.click(find('textarea'))
  await userEvent.keyboard('{Control>}a{/Control}{{"n":7}{Tab}{Enter}')
  await expect.poll(() => texts('output')).toEqual(['7'])
  expect(onOpenChange).not.toHaveBeenCalled()
})

test.each([320, 390, 1280])('its button keeps off a fixed Save at %i px', async (width) => {
  await page.viewport(width, 720)
  const { find } = mount({ open: false })
  const parent = container()
  parent.innerHTML = '<button style="position: fixed; inset: auto 20px 20px auto">Save</button>'
  await expect.poll(() => isInSight(parent.firstChild)).toBe(true)
  await userEvent.click(find('.launcher'))
  expect(find('aside').hidden).toBe(false)
})

test('a click on a half-covered control lands, on a page that makes room for the panel', async () => {
  const parent = container()
  parent.innerHTML = `<style>:root:has(webmcp-inspector[open]) #half { top: 280px }</style>
    <style>#half { position: fixed; top: 0; height: 60px }</style><button id="half">Go</button>`
  const onclick = vi.fn()
  const button = Object.assign(parent.querySelector('button'), { onclick })
  mount()
  await userEvent.click(button, { position: { x: 5, y: 5 }, delay: 100 })
  expect(onclick).toHaveBeenCalledOnce()
})

const DIALOGS = {
  native(parent) {
    parent.innerHTML = `<dialog style="translate: 1px; overflow: hidden">
      <input id="amount"><button>Pay</button></dialog>`
    parent.firstChild.showModal()
    return () => parent.firstChild.open
  },
  Radix(parent) {
    const root = createRoot(parent)
    onTestFinished(() => root.unmount())
    root.render(
      <Dialog.Root defaultOpen>
        <Dialog.Content aria-describedby={undefined}>
          <Dialog.Title>Pay</Dialog.Title>
          <input id="amount" />
          <button>Pay</button>
        </Dialog.Content>
      </Dialog.Root>,
    )
    return () => !!parent.querySelector('[role=dialog]')
  },
}

test.each(Object.keys(DIALOGS))('Tab leads there and back from a %s modal', async (kind) => {
  offer()
  const { root, find, texts } = mount({ open: false })
  const parent = container()
  const isOpen = DIALOGS[kind](parent)
  await expect.poll(() => document.activeElement.id).toBe('amount')
  await expect.poll(() => texts('.tool .badge')).toEqual(['live'])

  await userEvent.keyboard('{Tab}{Tab}')
  expect(root.activeElement).toBe(find('.launcher'))
  await userEvent.keyboard('{Enter}{Tab}{Enter}{Tab}{Tab}{Enter}')
  await expect.poll(() => texts('output')).toEqual(['done'])
  await userEvent.click(find('textarea'))
  await userEvent.keyboard('{Escape}{Shift>}{Tab}{/Shift}')
  expect([isOpen(), parent.contains(document.activeElement)]).toEqual([true, true])
  expect(root.activeElement).toBe(null)
})

test.each(['close', 'remove'])('it has its focus back after a dialog: %s()', async (end) => {
  const { root, find } = mount()
  find('button[aria-label]').focus()
  const parent = container()
  DIALOGS.native(parent)
  parent.firstChild[end]()
  await expect.poll(() => root.activeElement).toBe(find('button[aria-label]'))
  expect(find('aside').checkVisibility()).toBe(true)
})
