// A file of its own, since a page that has had a client keeps it.
import { replaceHost } from '#support/hostless.js'
import { show } from '#support/screen.js'
import { followScreen } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { expect, onTestFinished, test, vi } from 'vitest'

test('without a host, the screen is observed only once there is a client', async () => {
  replaceHost()
  const observe = vi.spyOn(MutationObserver.prototype, 'observe')
  onTestFinished(followScreen())
  const { away } = show('<p id="here" class="tool">Here</p><p id="away" class="tool" hidden></p>')
  expect(observe).not.toHaveBeenCalled()

  const { listTools } = createClient()
  const names = async () => (await listTools()).map(({ name }) => name)
  expect(await names()).toEqual(['here'])
  expect(observe).toHaveBeenCalled()
  away.hidden = false
  await expect.poll(names).toEqual(['away', 'here'])
})
