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
  onTestFinished(createFormTool(parent.firstChild, options).stop)
  const { run, texts } = mount()
  await run()
  const button = parent.querySelector('button')
  await expect.poll(() => document.activeElement === button && isInSight(button)).toBe(true)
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

  await userEvent.click(find('summary'))
  await userEvent.click(find('textarea'))
  await userEvent.keyboard('{Control>}a{/Control}{{"n":7}{Tab}{Enter}')
  await expect.poll(() => texts('output')).toEqual(['7'])
  expect(onOpenChange).not.toHaveBeenCalled()
})
