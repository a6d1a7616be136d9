// A page on one loopback origin, with a frame from another.
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { PAGE, serve, serveApp } from '../../support/site.js'

const open = useBrowser()

async function openFramed(attributes, { isExposed } = {}) {
  const parent = await serve({})
  const child = await serveApp(`
    import { createTool } from '@webmcp/core'
    const exposedTo = ${isExposed} ? ['${parent.url}'] : undefined
    window.tool = createTool({ name: 'framed', description: 'In a frame.', exposedTo, execute: () => 'done' })`)
  parent.files['/'] = `${PAGE}<iframe src="${child.url}" ${attributes}></iframe>`

  const opened = await open(parent.url)
  const state = () =>
    opened.page.frames()[1].evaluate(() => {
      const { status, isRegistered, error } = window.tool.getSnapshot()
      return { status, isRegistered, error: error?.name }
    })
  const seenByParent = () =>
    opened.page.evaluate(async (origin) => {
      const tools = await document.modelContext.getTools({ fromOrigins: [origin] })
      return tools.map((tool) => tool.name)
    }, child.url)
  return { ...opened, state, seenByParent }
}

test('with allow="tools", the frame offers its tool to the browser\'s agent', async () => {
  const { agent, state, seenByParent } = await openFramed('allow="tools"')
  await expect.poll(state).toEqual({ status: 'registered', isRegistered: true })
  expect(await agent.callTool('framed')).toEqual({ content: [{ type: 'text', text: 'done' }] })
  expect(await seenByParent()).toEqual([])
})

test('with exposedTo as well, a script of the parent sees it', async () => {
  const { seenByParent } = await openFramed('allow="tools"', { isExposed: true })
  await expect.poll(seenByParent).toEqual(['framed'])
})

test('without it, the state has the refusal and nothing is unhandled', async () => {
  const { state, toolNames } = await openFramed('')
  await expect
    .poll(state)
    .toEqual({ status: 'error', isRegistered: false, error: 'NotAllowedError' })
  expect(await toolNames()).toEqual([])
})
