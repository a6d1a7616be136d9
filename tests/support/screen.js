// A page of plain HTML whose tools follow the screen.
import { createTool } from '@webmcp/core'
import { onTestFinished } from 'vitest'
import { container, toolNames } from './host.js'

export const offered = async () => (await toolNames()).sort().join(' ')

export function offer(name, options) {
  const tool = createTool({ name, description: 'A tool.', execute: () => 'done', ...options })
  onTestFinished(tool.stop)
  return tool
}

/** Shows `html`, and returns its elements by id. Each that has the class `tool` gets a tool of that name. */
export function show(html, options = {}, root = container()) {
  root.innerHTML = html
  const elements = [...root.querySelectorAll('[id]')]
  for (const element of root.querySelectorAll('.tool')) {
    offer(element.id, { element, ...options[element.id] })
  }
  return Object.fromEntries(elements.map((element) => [element.id, element]))
}
