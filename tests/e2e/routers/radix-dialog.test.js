// Scopes and confirmation with Radix's dialog, which has a portal and here fades out.
import { describe, expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { useBuiltApp } from './build.js'
import { TOOLS, tourDialogs } from './dialog-tour.js'
import { countRuns, EVERY_RUN_RIGHT, say, textOf } from './play.js'

const open = useBrowser()

// Only in development does StrictMode run each effect twice.
describe.each(['production', 'development'])('in %s', (mode) => {
  const app = useBuiltApp('dialogs', { mode })

  test('each answer finds only the tools of the dialog on top', async () => {
    const outcomes = await tourDialogs(await open(`${app.url}/dialogs`))
    expect(outcomes).toEqual(EVERY_RUN_RIGHT)
  })

  test('dialogs that open together hand back their tools as the person closes each', async () => {
    const { page, agent, toolNames } = await open(`${app.url}/dialogs`)
    await expect.poll(toolNames).toEqual(TOOLS.page)
    await agent.callTool('open', { depth: 2 })
    expect(await toolNames()).toEqual(TOOLS.inner)

    await page.keyboard.press('Escape')
    await expect.poll(toolNames).toEqual(TOOLS.outer)
    await page.getByText('Inner').waitFor({ state: 'detached' })
    await page.keyboard.press('Escape')
    await expect.poll(toolNames).toEqual(TOOLS.page)
  })

  test('of two tabs with one tool name, the visible one answers', async () => {
    const { agent, toolNames } = await open(`${app.url}/tabs`)
    await expect.poll(toolNames).toEqual(['save_tab', 'show_tab'])
    const outcomes = await countRuns(async (run) => {
      const tab = run % 2 ? 'billing' : 'profile'
      await agent.callTool('show_tab', { tab })
      return (await say(agent, 'save_tab')) === `saved ${tab}` ? 'right' : 'the hidden tab'
    })
    expect(outcomes).toEqual(EVERY_RUN_RIGHT)
  })

  test.for([
    ['a click', (page) => page.click('.webmcp-confirmation [value=confirm]'), /^paid$/],
    [
      'Tab and Enter',
      (page) => page.keyboard.press('Tab').then(() => page.keyboard.press('Enter')),
      /^paid$/,
    ],
    ['Escape', (page) => page.keyboard.press('Escape'), /declined/],
  ])('the default question takes %s, and the dialog below it stays', async ([, act, text]) => {
    const { page, agent, toolNames } = await open(`${app.url}/payment`)
    await expect.poll(toolNames).toEqual(['pay'])
    const answer = say(agent, 'pay')
    await page.getByRole('alertdialog', { name: 'Pay?' }).waitFor()
    await act(page)
    expect(await answer).toMatch(text)
    expect(await toolNames()).toEqual(['pay'])
    expect(await page.locator('[role=dialog][data-state=open] input:focus').count()).toBe(1)
  })

  describe("confirming in the app's own dialog", () => {
    async function askToDelete(options) {
      const { page, agent, toolNames } = await open(`${app.url}/projects#1`)
      await expect.poll(toolNames).toEqual(['delete_project'])
      const answer = agent.callTool('delete_project', {}, options).catch((error) => error)
      const dialog = page.getByRole('dialog', { name: 'Delete project 1?' })
      await dialog.waitFor()
      return { page, answer, dialog, toolNames, deleted: () => page.textContent('output') }
    }

    test('runs the call once the person agrees', async () => {
      const { answer, dialog, toolNames, deleted } = await askToDelete()
      expect(await deleted()).toBe('')
      await dialog.getByRole('button', { name: 'Delete' }).click()
      expect(textOf(await answer)).toBe('deleted 1')
      expect(await toolNames()).toEqual(['delete_project'])
      expect([await deleted(), await dialog.count()]).toEqual(['deleted 1;', 0])
    })

    test.for([
      ['presses Escape', (page) => page.keyboard.press('Escape'), /declined/],
      ['presses Enter, where the focus starts', (page) => page.keyboard.press('Enter'), /declined/],
      ['moves to another project', (page) => page.evaluate('location.hash = 2'), /not run/],
      ['leaves the project', (page) => page.evaluate('location.hash = ""'), /not run/],
    ])('runs nothing if the person %s', async ([, act, reason]) => {
      const { page, answer, dialog, deleted } = await askToDelete()
      await act(page)
      expect(await answer).toMatchObject({ isError: true })
      expect(textOf(await answer)).toMatch(reason)
      await dialog.waitFor({ state: 'detached' })
      expect(await deleted()).toBe('')
    })

    test('takes the question away if the agent cancels', async ({ skip }) => {
      const cancel = new AbortController()
      const { page, dialog, deleted } = await askToDelete({ signal: cancel.signal })
      const version = page.context().browser().version()
      skip(version.startsWith('150.'), 'Chromium 150 does not tell a tool of a cancellation')
      cancel.abort()
      await dialog.waitFor({ state: 'detached' })
      expect(await deleted()).toBe('')
    })
  })
})
