import { container } from '#support/host.js'
import { StrictMode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { onTestFinished } from 'vitest'

/** Renders until the test ends. Returns the function that finds an element. */
export function render(element, rootOptions) {
  const target = container()
  const root = createRoot(target, rootOptions)
  onTestFinished(() => root.unmount())
  flushSync(() => root.render(<StrictMode>{element}</StrictMode>))
  return (selector) => target.querySelector(selector)
}
