// What Chromium does in a hidden tab, as far as the SDK relies on it.
import { container, pause } from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'

describe.runIf(document.hidden)('in a hidden tab', () => {
  test('no event says that an animation has ended', async () => {
    const element = container()
    element.innerHTML = '<style>@keyframes leave { to { opacity: 0 } }</style>'
    const onEnd = vi.fn()
    element.addEventListener('animationend', onEnd)
    element.style.animation = 'leave 50ms'
    expect(element.getAnimations()).toHaveLength(1)
    await pause(200)
    expect(onEnd).not.toHaveBeenCalled()
  })

  test('the page is still laid out, and can be asked what a click would hit', () => {
    const element = container()
    element.style.cssText = 'position: fixed; inset: 0'
    expect(document.elementFromPoint(5, 5)).toBe(element)
  })
})

test('the id of a frame request counts the requests before it', () => {
  const ids = [1, 2, 3].map(() => requestAnimationFrame(() => {}))
  expect(ids).toEqual([ids[0], ids[0] + 1, ids[0] + 2])
})
