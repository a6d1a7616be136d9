// The inspector while the SDK's own confirmation is open.
import { drainQueues, useAgent } from '#support/host.js'
import { mount, offer } from '#support/inspector.js'
import { requireConfirmation } from '@webmcp/core'
import { beforeEach, expect, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'

useAgent()
beforeEach(() => page.viewport(1200, 700))

const question = () => document.querySelector('.webmcp-confirmation')
const allow = () => question().querySelector('[value=confirm]')

async function ask(keys) {
  const execute = vi.fn(() => 'Deleted')
  offer({ execute, middleware: [requireConfirmation('Delete it?')] })
  const panel = mount()
  await expect.poll(() => panel.texts('.tool .badge')).toEqual(['live'])
  await userEvent.click(panel.find('.tool summary'))
  await userEvent.click(panel.find('textarea'))
  await userEvent.keyboard(keys)
  await expect.poll(question).not.toBe(null)
  return { ...panel, execute }
}

test('Cancel withdraws the question, and says that the tool did not run', async () => {
  const { find, texts, execute } = await ask('{Tab}{Enter}')
  await userEvent.click(find('.actions [type=button]'))
  await expect.poll(question).toBe(null)
  await expect.poll(() => texts('.call .badge')).toEqual(['cancelled'])
  expect(texts('output')[0]).toContain('did not run')
  await drainQueues()
  expect(execute).not.toHaveBeenCalled()
})

test('Clear, Close and Escape act on the panel, and leave the question open', async () => {
  const { find, texts, execute } = await ask('{Tab}{Enter}')
  await userEvent.click(find('section > header button'))
  expect(texts('.call')).toEqual([])
  await userEvent.keyboard('{Escape}')
  await userEvent.click(find('.launcher'))
  await userEvent.click(find('button[aria-label]'))
  expect(find('aside').hidden).toBe(true)
  await userEvent.click(allow())
  await expect.poll(() => execute).toHaveBeenCalledOnce()
})

test('at 375 px the question stays in sight while the panel is used', async () => {
  await page.viewport(375, 667)
  const { find } = await ask('{Tab}{Enter}')
  find('.actions [type=button]').focus()
  const { x, y, width, height } = allow().getBoundingClientRect()
  expect(document.elementFromPoint(x + width / 2, y + height / 2)).toBe(allow())
  await userEvent.click(allow())
})

test.each([
  ['{Tab}{Enter}', '.primary'],
  ['{Control>}{Enter}{/Control}', 'textarea'],
])('after %s the question has the focus, and gives it back to %s', async (keys, control) => {
  const { root, find, texts } = await ask(keys)
  expect(document.activeElement.textContent).toBe('Decline')
  await userEvent.keyboard('{Tab}{Enter}')
  await expect.poll(() => texts('output')).toEqual(['Deleted'])
  await expect.poll(() => root.activeElement).toBe(find(control))
})

test('an error that says a change may have been saved is not badged as failed', async () => {
  offer({ execute: () => new Error('The reply timed out. The change may have been saved.') })
  const { run, texts } = mount()
  await run()
  await expect.poll(() => texts('.call .badge')).toEqual(['may have run'])
})
