import { useWebMCP, useWebMCPPending } from '@webmcp/svelte'
import { render } from 'svelte/server'
import { afterEach, expect, test, vi } from 'vitest'
import { kept } from '#support/page-state.js'
import Scopes from './Scopes.svelte'
import Setup from './Setup.svelte'

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

const textOf = ({ body }) => body.replaceAll(/<!--.*?-->/g, '').trim()

afterEach(() => vi.unstubAllGlobals())

test('a server renders the idle state and keeps nothing, even with a DOM and a host in reach', async () => {
  const registerTool = vi.fn()
  vi.stubGlobal('document', { modelContext: { registerTool } })
  function use() {
    const tool = useWebMCP(() => BASE)
    useWebMCPPending(true)
    return () => `${tool.status} ${tool.isSupported}`
  }
  expect(textOf(render(Setup, { props: { use } }))).toBe('idle false')
  expect(registerTool).not.toHaveBeenCalled()
  expect(await kept()).toEqual([])
})

test('scopes render only their children', async () => {
  const page = render(Scopes, { props: { way: 'attachTool' } })
  expect(textOf(page)).toBe('<span></span><span></span>')
  expect(await kept()).toEqual([])
})

test('in a module on a server, a tool starts no timer and is not kept', async () => {
  const setInterval = vi.spyOn(globalThis, 'setInterval')
  expect(useWebMCP(() => BASE)).toMatchObject({ status: 'idle', isSupported: false })
  expect(setInterval).not.toHaveBeenCalled()
  expect(await kept()).toEqual([])
})
