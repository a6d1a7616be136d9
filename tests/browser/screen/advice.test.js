import { useAgent } from '#support/host.js'
import { offer, show } from '#support/screen.js'
import { followScreen } from '@webmcp/core'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

function warnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  return () => warn.mock.calls.flat()
}

test('a modal that leaves no tool on offer', async () => {
  const said = warnings()
  onTestFinished(followScreen())
  show('<p id="page" class="tool">Page</p><dialog id="dialog">Box</dialog>').dialog.showModal()
  await expect.poll(said).toEqual([expect.stringContaining('leaves no tool on offer')])
})

test('an element without followScreen()', async () => {
  const said = warnings()
  show('<p id="page" class="tool">Page</p>')
  await expect.poll(said).toEqual([expect.stringContaining('until you call followScreen()')])
})

test('a modal dialog that nothing accounts for', async () => {
  const said = warnings()
  onTestFinished(followScreen())
  const { dialog } = show('<dialog id="dialog" class="tool">Box</dialog>')
  const tool = offer('bare')
  await expect.poll(() => tool.getSnapshot().status).toBe('registered')
  dialog.showModal()
  await expect.poll(said).toEqual([expect.stringContaining('whether tool "bare" is behind it')])
})
