// The complete pages of the guides, used by an agent as those guides say.
import { agent, callForText, container, toolNames, useAgent } from '#support/host.js'
import * as svelte from '@webmcp/svelte/lazy'
import * as vue from '@webmcp/vue/lazy'
import { mount, unmount } from 'svelte'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApp } from 'vue'
import svelteGuide from '../../../docs/svelte.md?raw'
import vueGuide from '../../../docs/vue.md?raw'
import SvelteUsers from './Users.svelte'
import svelteSource from './Users.svelte?raw'
import VueUsers from './Users.vue'
import vueSource from './Users.vue?raw'

useAgent()

function showVue(target) {
  const app = createApp(VueUsers)
  app.mount(target)
  return () => app.unmount()
}

function showSvelte(target) {
  const users = mount(SvelteUsers, { target })
  return () => unmount(users)
}

const server = async (_, { body }) =>
  JSON.parse(body).email === 'ada@example.com'
    ? new Response('This address is taken.', { status: 422 })
    : new Response(null, { status: 201 })

test.each([
  ['Vue', vue, showVue, vueGuide, vueSource],
  ['Svelte', svelte, showSvelte, svelteGuide, svelteSource],
])('%s', async (_, entry, show, guide, source) => {
  expect(guide).toContain(source)
  vi.spyOn(globalThis, 'fetch').mockImplementation(server)
  vi.spyOn(console, 'error').mockImplementation(() => {})
  for (const start of ['offerForms', 'followScreen', 'describePage']) onTestFinished(entry[start]())
  onTestFinished(show(container()))
  await expect.poll(toolNames).toEqual(['new_user', 'read_page'])

  await agent.callTool('new_user')
  expect(await toolNames()).toEqual(['add_user', 'read_page'])
  const taken = await callForText('add_user', { name: 'Grace', email: 'ada@example.com' })
  expect(taken).toContain('email: This address is taken.')

  const added = await callForText('add_user', { email: 'grace@example.com' })
  expect(added).toContain("POST /api/users (201).\nThe form's dialog has closed.")
  expect(added).toMatch(/"users":.*changed/)
  expect(await callForText('read_page')).toContain('{"Name":"Grace","Email":"grace@example.com"}')
  expect(await toolNames()).toEqual(['new_user', 'read_page'])
})
