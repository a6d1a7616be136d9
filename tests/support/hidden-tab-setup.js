// Fails each file of a hidden-tab project if the tab is not really hidden. It would otherwise pass as
// an ordinary run, and prove nothing.
import { beforeAll, beforeEach } from 'vitest'
import { commands } from 'vitest/browser'

beforeAll(async () => {
  await commands.glanceAtTab()
  await new Promise((resolve) => setTimeout(resolve, 100))
  let hasFrames = false
  const request = requestAnimationFrame(() => (hasFrames = true))
  await new Promise((resolve) => setTimeout(resolve, 100))
  cancelAnimationFrame(request)
  if (hasFrames) throw new Error('The tab still gets animation frames.')
})

beforeEach(async () => {
  // After ten hidden seconds, Chromium gives timers a hundredth of the time. One test that rendered
  // inside a timer would hold up the next for half a minute.
  await commands.glanceAtTab()
  if (document.visibilityState !== 'hidden') throw new Error('The tab is not hidden.')
})

