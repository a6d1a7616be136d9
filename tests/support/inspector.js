// The inspector's panel, as its tests see it.
import { createTool } from '@webmcp/core'
import { mountInspector } from '@webmcp/devtools'
import { expect, onTestFinished } from 'vitest'

export function offer(options) {
  const tool = createTool({
    name: 'tool',
    description: 'A tool.',
    execute: () => 'done',
    ...options,
  })
  onTestFinished(tool.stop)
  return tool
}

export function mount(options) {
  onTestFinished(mountInspector(options))
  const root = document.querySelector('webmcp-inspector').shadowRoot
  const all = (selector) => [...root.querySelectorAll(selector)]
  const texts = (selector) => all(selector).map((node) => node.textContent)
  return {
    root,
    texts,
    find: (selector) => root.querySelector(selector),
    async run(args) {
      await expect.poll(() => texts('.tool .badge')).toEqual(['live'])
      if (args) root.querySelector('textarea').value = args
      root.querySelector('form').requestSubmit()
    },
  }
}
