// Whether a dialog blocks the page goes by what a person could click.
import { callForText, useAgent } from '#support/host.js'
import { offer, offered, show } from '#support/screen.js'
import { followScreen } from '@webmcp/core'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { onceLeft } from '../../../packages/core/src/dom/watch-leaving.js'

useAgent()
beforeEach(() => followScreen())

const MODAL = 'role="dialog" aria-modal="true"'
const PAGE = '<p id="page" class="tool">Page</p>'
const BACKDROP = '<div id="backdrop" style="position: fixed; inset: 0"></div>'
const BANNER = `<div id="banner" class="tool" ${MODAL} style="position: fixed; inset: auto 0 0; z-index: 9">Cookies?</div>`
const drawer = (style = '') =>
  `<div id="drawer" class="tool" ${MODAL} style="position: fixed; inset: 0 0 0 auto; width: 99px; ${style}">Drawer</div>`

test('a cookie banner that calls itself modal blocks nothing, until it has a backdrop', async () => {
  const { banner } = show(PAGE + BANNER)
  expect(await callForText('page')).toBe('done')
  expect(await offered()).toBe('banner page')
  banner.insertAdjacentHTML('beforebegin', BACKDROP)
  expect(await callForText('page')).toContain('a dialog is open in front of it')
})

test('an app that is itself fixed to the window is no backdrop', async () => {
  show(`<div style="position: fixed; inset: 0">${PAGE}</div>${BANNER}`)
  expect(await callForText('page')).toBe('done')
})

test('a dialog that opens later is in front of a banner that lies above its backdrop', async () => {
  const { layer } = show(`${PAGE}<div id="layer" hidden>${BACKDROP}${drawer()}</div>${BANNER}`)
  await callForText('page')
  layer.hidden = false
  await expect.poll(offered).toBe('drawer')
})

test('a toast above the backdrop does not open the page', async () => {
  show(`${PAGE}${BACKDROP}${drawer()}<p style="position: fixed; bottom: 0">Saved</p>`)
  await expect.poll(offered).toBe('drawer')
})

test.for([
  'opacity: 0; transform: translateX(100%)',
  'transform: translateX(100%)',
  'opacity: 0; pointer-events: none',
])('a drawer that is closed by "%s" holds nothing back, and offers nothing', async (style) => {
  const elements = show(PAGE + drawer(style))
  expect(await callForText('page')).toBe('done')
  expect(await offered()).toBe('page')
  elements.drawer.insertAdjacentHTML('beforebegin', BACKDROP)
  Object.assign(elements.drawer.style, { opacity: '', transform: '', pointerEvents: '' })
  await expect.poll(offered).toBe('drawer')
})

test('a component with a fixed icon button beside its open drawer is behind that drawer', async () => {
  const { button, layer } = show(`
    <div id="button" style="position: fixed; bottom: 0"><svg width="20" height="20"></svg></div>
    <div id="layer" style="position: fixed; inset: 0">${drawer()}</div>`)
  // As a ref to a React fragment gives its children.
  const element = { observeUsing: ({ observe }) => [button, layer].forEach(observe) }
  offer('component', { element })
  offer('wrapper', { element: layer })
  await expect.poll(offered).toBe('drawer wrapper')
})

test('a closed dialog that has yet to lift its marks leaves the page open, but not what the app had marked', async () => {
  const { page, away, dialog } = show(`${PAGE}<p id="away" class="tool">Away</p>
    <div id="dialog" class="tool" role="dialog" hidden>Box</div>`)
  away.ariaHidden = 'true'
  await expect.poll(offered).toBe('page')
  dialog.hidden = false
  page.ariaHidden = 'true'
  await expect.poll(offered).toBe('dialog')
  dialog.dataset.state = 'closed'
  await expect.poll(offered).toBe('page')
})

test('onceLeft hears that the dialog around an element has begun to close', async () => {
  const { dialog, inside } = show('<div id="dialog" role="dialog"><p id="inside">In</p></div>')
  const onLeft = vi.fn()
  onTestFinished(onceLeft(inside, onLeft))
  dialog.dataset.state = 'open'
  await Promise.resolve()
  expect(onLeft).not.toHaveBeenCalled()
  dialog.dataset.state = 'closed'
  await Promise.resolve()
  expect(onLeft).toHaveBeenCalledOnce()
})
