// Fails each file of a hidden-tab project if the tab is not really hidden. It would otherwise pass as
// an ordinary run, and prove nothing.
import { beforeAll, beforeEach } from 'vitest'

beforeAll(async () => {
  let hasFrames = false
  const request = requestAnimationFrame(() => (hasFrames = true))
  await new Promise((resolve) => setTimeout(resolve, 100))
  cancelAnimationFrame(request)
  if (hasFrames) throw new Error('The tab still gets animation frames.')
})

beforeEach(() => {
  if (document.visibilityState !== 'hidden') throw new Error('The tab is not hidden.')
})
