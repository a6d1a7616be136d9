import { render } from 'svelte/server'
import { expect, test, vi } from 'vitest'
import Sizes from './Sizes.svelte'

test('a server renders the page and runs no action', () => {
  const setInterval = vi.spyOn(globalThis, 'setInterval')
  expect(render(Sizes).body).toContain('<p>none</p>')
  expect(setInterval).not.toHaveBeenCalled()
})
