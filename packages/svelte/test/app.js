// What the tests beside this file share.
import { container } from '#support/host.js'
import { flushSync, mount, unmount } from 'svelte'
import { onTestFinished } from 'vitest'

export const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

/** Mounts a component until the test ends. Returns its exports, and the text that it shows. */
export function render(Component, props) {
  const target = container()
  const component = mount(Component, { target, props })
  flushSync()
  onTestFinished(() => unmount(component))
  return { ...component, target, shown: () => target.textContent.trim() }
}
