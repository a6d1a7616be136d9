// What only a browser shows: style sheets, shadow roots, frames, native dialogs and fades.
import { agent, callForText, frameDocument, useAgent } from '#support/host.js'
import { mount } from '#support/inspector.js'
import { offer, offered, show } from '#support/screen.js'
import {
  createFormTool,
  createPageContext,
  describePage,
  followScreen,
  requireConfirmation,
} from '@webmcp/core'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { page, userEvent } from 'vitest/browser'

useAgent()
beforeEach(() => followScreen())

/** A hidden tab reports no new size and no end of an animation, and runs no frame callback. */
const lacksFrames = document.hidden

test('a media query hides a pane', async () => {
  const { innerWidth, innerHeight } = window
  onTestFinished(() => page.viewport(innerWidth, innerHeight))
  await page.viewport(800, 600)
  show(`
    <style>@media (max-width: 600px) { #wide { visibility: hidden } }</style>
    <aside id="wide" class="tool">Wide</aside>`)
  await expect.poll(offered).toBe('wide')
  await page.viewport(400, 600)
  await expect.poll(offered).toBe('')
})

test.skipIf(lacksFrames)('a style sheet hides a pane with no change to the document', async () => {
  const { box } = show(`
    <style>:checked + #pane { display: none }</style>
    <input id="box" type="checkbox"><p id="pane" class="tool">Pane</p>`)
  await callForText('pane')
  box.checked = true
  await expect.poll(offered).toBe('')
  box.checked = false
  await expect.poll(offered).toBe('pane')
})

test('a dialog in a shadow root covers the page, and not what is slotted into it', async () => {
  const { host, slotted } = show(
    '<p id="page" class="tool">Page</p><div id="host"><p id="slotted">In</p></div>',
  )
  host.attachShadow({ mode: 'open' }).innerHTML =
    '<dialog><button>Close</button><slot></slot></dialog>'
  const dialog = host.shadowRoot.firstChild
  await callForText('page')
  dialog.showModal()
  await expect.poll(offered).toBe('')
  offer('slotted', { element: slotted })
  await expect.poll(offered).toBe('slotted')
  dialog.close()
  await expect.poll(offered).toBe('page')
})

test('an element in a frame is covered by a dialog of either document', async () => {
  const { body } = await frameDocument()
  const outer = show('<p id="page" class="tool">Page</p><dialog id="dialog">Outer</dialog>')
  const inner = show(
    '<p id="framed" class="tool">Framed</p><dialog id="dialog">Inner</dialog>',
    {},
    body,
  )
  await expect.poll(offered).toBe('framed page')
  inner.dialog.showModal()
  await expect.poll(offered).toBe('page')
  inner.dialog.close()
  outer.dialog.showModal()
  await expect.poll(offered).toBe('')
  outer.dialog.close()
  await expect.poll(offered).toBe('framed page')
})

test('a native modal escapes the marks around it, and stays in front of a later dialog', async () => {
  const { native, later } = show(`
    <div inert><dialog id="native" class="tool">Native</dialog></div>
    <div id="later" class="tool" role="dialog" aria-modal="true" hidden>Later</div>`)
  native.showModal()
  await expect.poll(offered).toBe('native')
  later.hidden = false
  await callForText('native')
  expect(await offered()).toBe('native')
})

test.skipIf(lacksFrames)(
  'an answer waits for a pane that fades out, but for no other animation',
  async () => {
    const others = []
    function execute() {
      others.push(
        tools.animate({ color: ['red', 'blue'] }, 2900),
        tools.animate({ opacity: [1, 0.9] }, { duration: 100, iterations: Infinity }),
        toast.animate({ opacity: [0, 1] }, 2900),
      )
      pane.animate({ opacity: [1, 0] }, 200).onfinish = () => (pane.hidden = true)
    }
    const { tools, pane, toast } = show(
      '<p id="tools" class="tool">Tools</p><p id="pane" class="tool">Pane</p><p id="toast">Saved</p>',
      { tools: { execute } },
    )
    await agent.callTool('tools')
    expect(others.map(({ playState }) => playState)).toEqual(['running', 'running', 'running'])
    expect(await offered()).toBe('tools')
  },
)

test("the SDK's own question holds nothing back", async () => {
  show('<p id="page" class="tool">Page</p><p id="other" class="tool">Other</p>', {
    page: { middleware: [requireConfirmation('Delete it?')] },
  })
  const answer = callForText('page')
  await expect.element(page.getByText('Delete it?')).toBeVisible()
  expect(await callForText('other')).toBe('done')
  await page.getByRole('button', { name: 'Allow' }).click()
  expect(await answer).toBe('done')
})

test.skipIf(lacksFrames)(
  'a call goes on once a question in other words has faded out',
  async () => {
    async function ask() {
      await new Promise(requestAnimationFrame)
      dialog.showModal()
      await new Promise(requestAnimationFrame)
      dialog.animate({ opacity: [1, 0] }, 100).onfinish = () => dialog.close()
      return true
    }
    const { dialog } = show(
      '<p id="page" class="tool">Page</p><dialog id="dialog">Sure?</dialog>',
      {
        page: { middleware: [requireConfirmation('Delete it?', { ask })] },
      },
    )
    expect(await callForText('page')).toBe('done')
  },
)

test('a form follows its own element, and a person can submit it behind a dialog', async () => {
  const { form, dialog } = show(
    '<form id="form"><input name="children"><button>Send</button></form><dialog id="dialog">Sure?</dialog>',
  )
  const execute = vi.fn(() => 'sent')
  const tool = createFormTool(form, { name: 'send', description: 'Sends.', execute })
  onTestFinished(tool.stop)
  await expect.poll(offered).toBe('send')
  const answer = callForText('send', { children: 'two' })
  await expect.poll(() => tool.getSnapshot().isAwaitingUser).toBe(true)
  dialog.showModal()
  dialog.onkeydown = ({ key }) => key === 's' && form.requestSubmit()
  await userEvent.keyboard('{Control>}s{/Control}')
  expect(await answer).toBe('sent')
  form.requestSubmit()
  await expect.poll(() => execute.mock.calls.length).toBe(2)
})

test('the inspector says why a tool is out of reach, and outlines its element', async () => {
  const { dialog, covered } = show(`
    <p id="covered" class="tool">Page</p><p id="away" class="tool" hidden></p>
    <dialog id="dialog"><p id="inside" class="tool">Inside</p></dialog>`)
  const panel = mount()
  dialog.showModal()
  await expect
    .poll(() => panel.texts('.tool .reason'))
    .toEqual(['Its element is not rendered.', 'Its element is behind a modal dialog.', ''])
  expect(await offered()).toBe('inside')

  await userEvent.hover(panel.root.querySelectorAll('.tool > summary')[1])
  const box = (element) => element.getBoundingClientRect().toJSON()
  expect(box(panel.find('.highlight'))).toEqual(box(covered))
  await userEvent.hover(panel.root.querySelectorAll('.tool > summary')[0])
  expect(panel.find('.highlight')).toBeNull()
})

test('a form and a context in a tab come with it, and read_page stays behind a dialog', async () => {
  const { form, dialog } = show(
    '<p id="open" class="tool">Open</p><form id="form" hidden><input name="city"></form><dialog id="dialog">Box</dialog>',
    { open: { execute: () => void (form.hidden = false) } },
  )
  onTestFinished(describePage())
  onTestFinished(createFormTool(form, { name: 'send', description: 'Sends.', execute() {} }).stop)
  onTestFinished(
    createPageContext({ name: 'step', description: 'The step.', value: 2, element: form }).stop,
  )
  const read = async () => JSON.parse(await callForText('read_page'))
  expect(await read()).not.toHaveProperty('context')

  await agent.callTool('open')
  const listed = await agent.listTools()
  expect(listed.find(({ name }) => name === 'send').inputSchema.properties).toHaveProperty('city')
  expect(await read()).toHaveProperty('context.step.value', 2)

  dialog.showModal()
  expect(await read()).not.toHaveProperty('context')
  expect(await offered()).toBe('read_page')
})
