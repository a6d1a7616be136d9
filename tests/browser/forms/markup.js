import { agent, container } from '#support/host.js'
import { createFormTool } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { expect, onTestFinished, vi } from 'vitest'

/** Answers with what was submitted, as a query string. */
export const echo = (data) => decodeURIComponent(new URLSearchParams(data))

/** Some form has announced that it waits for the person. */
export const isWaiting = () => !!document.querySelector('[aria-live][data-webmcp-private]')

/** Resolves once the form waits for the person. Through the client, since Chromium 150 cannot cancel. */
export async function callAndWait(name, args) {
  const call = new AbortController()
  const client = createClient()
  const answer = client.callTool(name, args, call)
  await expect.poll(isWaiting).toBe(true)
  async function cancel() {
    call.abort()
    await answer
    // The next call is refused only once the fill has been taken back.
    await client.callTool(name, [])
  }
  return { answer, cancel }
}

/** Makes the first form of `html` a tool, and resolves once it is listed. */
export async function offerMarkup(html, options, parent = container()) {
  parent.innerHTML = html
  const form = parent.querySelector('form')
  const execute = vi.fn(options?.execute ?? echo)
  const all = { name: 'send', description: 'Sends.', autoSubmit: true, ...options, execute }
  const tool = createFormTool(form, all)
  onTestFinished(tool.stop)
  await expect.poll(() => tool.getSnapshot().status).toBe('registered')
  return {
    form,
    tool,
    execute,
    parent,
    state: tool.getSnapshot,
    find: (selector) => parent.querySelector(selector),
    update: (more) => tool.update({ ...all, ...more }),
    schema: async () => (await agent.waitForTool(all.name)).inputSchema,
    /** Resolves once the agent has filled the form and waits for the person. */
    async fill(args, callOptions) {
      const answer = agent.callTool(all.name, args, callOptions)
      answer.catch(() => {})
      await expect.poll(() => tool.getSnapshot().isAwaitingUser).toBe(true)
      return { answer }
    },
  }
}
