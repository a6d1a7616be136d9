import { describe, expect, test } from 'vitest'
import { EXAMPLES, useBrowser, useExamples } from '../../support/pages.js'

const address = useExamples()
const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

const LIST_TOOLS = ['add_todo', 'list_todos', 'mark_todo']
const said = (text) => ({ content: [{ type: 'text', text }] })
const todosOn = async (page) =>
  (await page.locator('main li').allTextContents()).map((text) => text.trim())

test('the index links to each example', async () => {
  const { page } = await open(address('/'))
  const links = await page.locator('a').evaluateAll((all) => all.map((link) => link.pathname))
  expect(links.toSorted()).toEqual(
    ['admin', 'club', 'shop', ...EXAMPLES].sort().map((name) => `/${name}/`),
  )
})

test.each(['shop', 'admin', ...EXAMPLES])('/%s gains its slash', async (name) => {
  const { url, status } = await fetch(address(`/${name}?query=pot`))
  expect([url, status]).toEqual([address(`/${name}/?query=pot`), 200])
})

describe.each(EXAMPLES)('%s', (name) => {
  async function openApp() {
    const app = await open(address(`/${name}/`))
    await expect.poll(app.toolNames).toEqual([...LIST_TOOLS, 'send_feedback', 'sign_in'])
    return app
  }

  test('an agent and a person add to one list', async () => {
    const { page, agent } = await openApp()
    expect(await page.textContent('#host')).toContain('WebMCP of its own')

    await agent.callTool('add_todo', { text: '<b>Milk</b>' })
    expect((await todosOn(page)).at(-1)).toBe('<b>Milk</b>')
    await page.getByLabel('New to-do').fill('Bread')
    await page.keyboard.press('Enter')
    await page.getByLabel('Bread').check()

    const { content } = await agent.callTool('list_todos')
    expect(JSON.parse(content[0].text).slice(2)).toEqual([
      { id: 3, text: '<b>Milk</b>', done: false },
      { id: 4, text: 'Bread', done: true },
    ])
    expect((await agent.waitForTool('list_todos')).annotations).toMatchObject({
      readOnlyHint: true,
      untrustedContentHint: true,
    })
  })

  test('wrong arguments change nothing, and the agent hears why', async () => {
    const { page, agent } = await openApp()
    for (const [tool, args, reason] of [
      ['add_todo', { text: '  ' }, 'text: must match'],
      ['add_todo', {}, 'text: required'],
      ['mark_todo', { id: 9, done: true }, 'no to-do with id 9'],
    ]) {
      expect(await agent.callTool(tool, args)).toEqual({
        content: [{ type: 'text', text: expect.stringContaining(reason) }],
        isError: true,
      })
    }
    expect(await todosOn(page)).toHaveLength(2)
  })

  test('tools come and go with their components', async () => {
    const { page, agent, toolNames } = await openApp()
    expect(await agent.callTool('sign_in')).toEqual(said('Signed in. clear_done is now on offer.'))
    expect(await toolNames()).toContain('clear_done')
    const cleared = agent.callTool('clear_done')
    await page.getByRole('button', { name: 'Allow' }).click()
    expect(await cleared).toEqual(said('Finished to-dos deleted: 1.'))
    expect(await todosOn(page)).toEqual(['Run add_todo in the inspector'])

    await page.getByRole('button', { name: 'Hide list' }).click()
    await expect.poll(toolNames).toEqual(['clear_done', 'send_feedback'])
    await page.getByRole('button', { name: 'Sign out' }).click()
    await expect.poll(toolNames).toEqual(['send_feedback', 'sign_in'])
  })

  test('an agent fills the feedback form, and the person sends it', async () => {
    const { page, agent } = await openApp()
    const answer = agent.callTool('send_feedback', { message: 'Nice' })
    await page.getByText('An agent asks you to send this').waitFor()
    await page.getByRole('button', { name: 'Send' }).click()
    expect(await answer).toEqual({ content: [{ type: 'text', text: 'Thank you for “Nice”.' }] })
    await expect.poll(() => page.textContent('main [role=status]')).toBe('Thank you for “Nice”.')
    await expect.poll(() => page.getByLabel('Message').inputValue()).toBe('')
  })

  test('the person is not shown why an agent was refused', async () => {
    const { page, agent } = await openApp()
    const answer = agent.callTool('send_feedback', { message: 'Nice' }).catch(() => {})
    await page.getByText('An agent asks you to send this').waitFor()
    await page.getByLabel('Message').evaluate((field) => field.form.reset())
    await answer
    await expect.poll(() => page.textContent('main [role=status]')).toBe('')
  })

  test('clear_done does nothing if the person declines, and their own click is not asked about', async () => {
    const { page, agent } = await openApp()
    await agent.callTool('sign_in')
    const answer = agent.callTool('clear_done')
    await page.getByRole('alertdialog', { name: 'delete every finished to-do' }).waitFor()
    await page.keyboard.press('Escape')
    expect(await answer).toMatchObject({
      ...said(expect.stringContaining('declined')),
      isError: true,
    })
    expect(await todosOn(page)).toHaveLength(2)

    await page.getByRole('button', { name: 'Clear done' }).click()
    await expect.poll(() => todosOn(page)).toHaveLength(1)
  })

  test('mark_todo says what it did', async () => {
    const { agent } = await openApp()
    expect(await agent.callTool('mark_todo', { id: 2, done: true })).toEqual(
      said('To-do 2 is done.'),
    )
  })

  test("a person's input needs no network", async () => {
    const { page } = await openApp()
    // With a host, the page fetches what an agent would need. A slow page has been idle before that.
    const fetched = () => performance.getEntriesByType('resource').map(({ name }) => name)
    await expect
      .poll(() => page.evaluate(fetched))
      .toEqual(
        expect.arrayContaining(
          ['agent-chunk-', 'json-schema-'].map((chunk) => expect.stringContaining(chunk)),
        ),
      )
    await page.context().setOffline(true)
    await page.getByLabel('New to-do').fill('Bread')
    await page.keyboard.press('Enter')
    await expect.poll(() => todosOn(page)).toContain('Bread')
  })

  test('feedback: blank is not thanked, a long word wraps, and new text ends the thanks', async () => {
    const { page } = await open(address(`/${name}/`), { viewport: { width: 375, height: 700 } })
    const status = () => page.textContent('main [role=status]')
    async function send(message) {
      await page.getByLabel('Message').fill(message)
      await page.getByRole('button', { name: 'Send' }).click()
    }

    await send('  \n ')
    await expect.poll(status).toBe('Write a message first.')
    await send('w'.repeat(200))
    await expect.poll(status).toContain('Thank you')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375)
    await expect.poll(() => page.getByLabel('Message').inputValue()).toBe('')
    await page.getByLabel('Message').fill('More')
    await expect.poll(status).toBe('')
  })

  test('without WebMCP it loads the polyfill and says so, and a newcomer plays the agent', async () => {
    const { page } = await openWithoutWebMCP(address(`/${name}/`))
    await page.locator('.tool', { hasText: 'add_todo' }).locator('summary').first().click()
    expect(await page.textContent('#host')).toContain('@w3c/webmcp-polyfill')
    await page.getByRole('button', { name: 'Run' }).click()
    await expect.poll(() => todosOn(page)).toContain('Water the plants')

    const listed = () =>
      page.evaluate(async () => (await document.modelContext.getTools()).map((tool) => tool.name))
    await expect.poll(listed).toContain('send_feedback')
    await page.getByLabel('Message').fill('Hello')
    await page.getByRole('button', { name: 'Send' }).click()
    await expect.poll(() => page.textContent('main [role=status]')).toBe('Thank you for “Hello”.')
  })
})
