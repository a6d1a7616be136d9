// Follows the Jest recipe of docs/testing.md in a new app.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { tarballOf } from '../../../scripts/packages.js'
import { codeBlocks } from '../../support/markdown.js'
import { USER_ENV } from '../../support/user.js'

const blocks = codeBlocks('docs/testing.md').map((block) => block.value)
const [install, jestConfig, babelConfig, recipe] = blocks.slice(
  blocks.findIndex((block) => block.includes('jest-environment-jsdom')),
)

const TESTS = `
  import { act, render } from '@testing-library/react'
  import { createTool, describePage, followRequests, followScreen, offerForms, offerLinks } from '@webmcp/core'
  import { createClient } from '@webmcp/core/client'
  import { useWebMCP, useWebMCPForm } from '@webmcp/react'
  import { useState } from 'react'

  const inputSchema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
  const reply = (text) => ({ content: [{ type: 'text', text }] })

  function Todos() {
    const [todo, setTodo] = useState('')
    useWebMCP({ name: 'add_todo', description: 'Adds.', inputSchema, execute: ({ text }) => setTodo(text) })
    return <p>{todo}</p>
  }

  ${recipe}

  test.each([150, 156])('as %i, under fake timers, arguments are checked', async (version) => {
    jest.useFakeTimers()
    const agent = installModelContext({ version })
    const tool = createTool({ name: 'echo', description: 'Echoes.', inputSchema, execute: (args) => args })
    expect(await agent.callTool('echo', { text: 'a' })).toEqual(reply('{"text":"a"}'))
    expect(await agent.callTool('echo')).toMatchObject({ isError: true })
    tool.stop()
    await agent.uninstall()
    jest.useRealTimers()
  })

  test('the client fills a form without a host', async () => {
    function Note() {
      const execute = (data) => data.get('text')
      const { ref } = useWebMCPForm({ name: 'note', description: 'Notes.', autoSubmit: true, execute })
      return <form ref={ref}><input name="text" /></form>
    }
    const client = createClient()
    render(<Note />)
    expect(await act(() => client.callTool('note', { text: 'Hi' }))).toEqual(reply('Hi'))
  })

  test('a form is offered as it is, beside the other features', async () => {
    const agent = installModelContext()
    const stops = [offerForms(), offerLinks('a'), followRequests(), followScreen(), describePage()]
    function Note() {
      const [saved, setSaved] = useState('')
      const save = (event) => {
        event.preventDefault()
        setSaved('Saved ' + new FormData(event.target).get('text'))
      }
      return (
        <form toolname="note" tooldescription="Notes." toolautosubmit="" onSubmit={save}>
          <label>Text <input name="text" /></label>
          <p role="status">{saved}</p>
        </form>
      )
    }
    render(<Note />)
    await act(() => agent.waitForTool('note'))
    expect(await act(() => agent.callTool('note', { text: 'Hi' }))).not.toHaveProperty('isError')
    expect(document.body.textContent).toContain('Saved Hi')
    for (const stop of stops) stop()
    await agent.uninstall()
  })`

test('Jest passes without a warning, and exits', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'webmcp-jest-'))
  onTestFinished(() => rm(cwd, { recursive: true }))
  const files = {
    'package.json': '{}',
    'jest.config.json': jestConfig,
    'babel.config.json': babelConfig,
    'todos.test.jsx': TESTS,
  }
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text)

  const run = execa({ cwd, env: USER_ENV, extendEnv: false, all: true })
  const ours = ['core', 'react', 'testing'].map(tarballOf)
  await run`npm install ${ours} react@19 react-dom@19 @testing-library/react@16`
  await run('bash', ['-ec', install])
  // Babel transforms the lazy chunks inside the first test that loads them.
  const { all } = await run({
    timeout: 120_000,
  })`node node_modules/jest/bin/jest.js --testTimeout=30000`
  expect(all).toContain('5 passed, 5 total')
  expect(all).not.toMatch(/console\.|did not exit/)
})
