// The default dialog, under a real keyboard and mouse.
import { container, textOf } from '#support/host.js'
import { createTool, requireConfirmation } from '@webmcp/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'

function guarded(options) {
  const execute = vi.fn(() => 'done')
  const middleware = [requireConfirmation('Delete it?', options)]
  const tool = createTool({ name: 'tool', description: 'A tool.', middleware, execute })
  onTestFinished(tool.stop)
  return { call: () => tool.call().then(textOf), execute }
}

const question = page.getByRole('alertdialog', { name: 'Delete it?' })

test.each(['{Escape}', '{Enter}', ' '])(
  'it is modal, "%s" declines, and the focus returns',
  async (key) => {
    const field = container().appendChild(document.createElement('input'))
    field.focus()
    const answer = guarded().call()
    await expect.element(question).toBeVisible()
    expect(question.element().matches(':modal')).toBe(true)
    await userEvent.keyboard(key)
    expect(await answer).toMatch('The person declined')
    expect(document.activeElement).toBe(field)
  },
)

test('its labels can be translated, and the keyboard can agree', async () => {
  const answer = guarded({ labels: { confirm: 'Ja', decline: 'Nein' } }).call()
  await expect.element(page.getByRole('button', { name: 'Nein' })).toHaveFocus()
  await userEvent.tab()
  await expect.element(page.getByRole('button', { name: 'Ja' })).toHaveFocus()
  await userEvent.keyboard('{Enter}')
  expect(await answer).toBe('done')
})

test('a double click agrees to one question, and not to the next as well', async () => {
  const { call, execute } = guarded()
  const [first, second] = [call(), call()]
  await userEvent.dblClick(page.getByRole('button', { name: 'Allow' }), { delay: 50 })
  expect(await first).toBe('done')
  await userEvent.click(page.getByRole('button', { name: 'Decline' }))
  expect(await second).toMatch('declined')
  expect(execute).toHaveBeenCalledOnce()
})

test.each([
  ['is typing', 'Dear', ' Ada{Enter}{Escape}', 'Dear Ada'],
  ['is about to type', '', 'Dear Ada{Enter}', 'Dear Ada'],
])('the keys of a person who %s stay theirs', async (_, before, after, text) => {
  const field = container().appendChild(document.createElement('input'))
  field.focus()
  if (before) await userEvent.keyboard(before)
  const answer = guarded().call()
  await expect.element(question).toBeVisible()
  await userEvent.keyboard(after)
  expect(field.value).toBe(text)
  await userEvent.click(page.getByRole('button', { name: 'Allow' }))
  expect([await answer, document.activeElement]).toEqual(['done', field])
})

test('it can be answered beside a field in a modal dialog, and outlasts that dialog', async () => {
  const parent = container()
  parent.innerHTML = '<dialog><input value="Dear"></dialog>'
  const { call } = guarded()
  for (const closes of [false, true]) {
    parent.firstChild.showModal()
    const answer = call()
    await expect.element(question).toBeVisible()
    if (closes) parent.firstChild.close()
    await userEvent.click(page.getByRole('button', { name: 'Allow' }))
    expect(await answer).toBe('done')
  }
})

test('a click in it is no click outside for a menu', async () => {
  const onOutside = vi.fn()
  const listening = new AbortController()
  onTestFinished(() => listening.abort())
  const answer = guarded().call()
  await expect.element(question).toBeVisible()
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    document.addEventListener(type, onOutside, { capture: true, signal: listening.signal })
  }
  await userEvent.click(page.getByRole('button', { name: 'Allow' }))
  expect([await answer, onOutside.mock.calls]).toEqual(['done', []])
})
