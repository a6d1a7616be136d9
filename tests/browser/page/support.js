// What an agent reads of the page.
import { agent, container } from '#support/host.js'
import { createPageContext, describePage } from '@webmcp/core'
import { onTestFinished } from 'vitest'

export { offer } from '#support/inspector.js'

export const describeThePage = (options) => onTestFinished(describePage(options))

export function show(name, value, options) {
  const all = { name, description: `The ${name}.`, value, ...options }
  const context = createPageContext(all)
  onTestFinished(context.stop)
  return { ...context, change: (more) => context.update({ ...all, ...more }) }
}

export function render(html) {
  const target = container()
  target.innerHTML = html
  return target.firstElementChild
}

/** Goes to another address, until the test ends. */
export function navigate(url, title = document.title) {
  const before = [location.href, document.title]
  history.replaceState(null, '', url)
  document.title = title
  return () => navigate(...before)
}

export function blockOf({ content }) {
  const text = content.at(-1)?.text
  return text?.startsWith('{"page":{') ? JSON.parse(text).page : undefined
}

export const callForBlock = async (...call) => blockOf(await agent.callTool(...call))

export const readPage = async () => JSON.parse((await agent.callTool('read_page')).content[0].text)
