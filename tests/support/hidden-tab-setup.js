// Hides the tab for each file of a hidden-tab project, and fails the file if that did not work. It
// would otherwise pass as an ordinary run, and prove nothing.
import { afterAll, beforeAll, beforeEach } from 'vitest'
import { commands } from 'vitest/browser'

beforeAll(async () => {
  await commands.setTabVisible(false)
  await new Promise((resolve) => setTimeout(resolve, 100))
  let hasFrames = false
  const request = requestAnimationFrame(() => (hasFrames = true))
  await new Promise((resolve) => setTimeout(resolve, 100))
  cancelAnimationFrame(request)
  if (hasFrames) throw new Error('The tab still gets animation frames.')
})

beforeEach(() => {
  if (document.visibilityState !== 'hidden') throw new Error('The tab is not hidden.')
})

// Vitest waits for a frame before it starts the next file.
afterAll(() => commands.setTabVisible(true))
