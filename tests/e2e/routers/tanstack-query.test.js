// Tools made from a fetched list, with `useWebMCPPending(useIsFetching() > 0)` as the only help.
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { useBuiltApp } from './build.js'
import { countRuns, EVERY_RUN_RIGHT } from './play.js'

const open = useBrowser()
const app = useBuiltApp('query')

async function openApp() {
  const { agent, toolNames } = await open(app.url)
  await expect.poll(toolNames).toContain('show_reports')
  const offers = async (name) => (await toolNames()).includes(name)
  return { agent, offers }
}

test('a call that shows a list answers once its tools are listed', async () => {
  const { agent, offers } = await openApp()
  const outcomes = await countRuns(async () => {
    await agent.callTool('show_reports', { isShown: true })
    const outcome = (await offers('run_sales')) ? 'right' : 'missing'

    await expect.poll(() => offers('run_sales')).toBe(true)
    await agent.callTool('show_reports', { isShown: false })
    return (await offers('run_sales')) ? 'left behind' : outcome
  })
  expect(outcomes).toEqual(EVERY_RUN_RIGHT)
})

test('a mutation answers once the list that it invalidated is back', async () => {
  const { agent, offers } = await openApp()
  await agent.callTool('show_reports', { isShown: true })
  const outcomes = await countRuns(async (id) => {
    await agent.callTool('save_report', { id })
    const outcome = (await offers(`run_${id}`)) ? 'right' : 'missing'

    await expect.poll(() => offers(`run_${id}`)).toBe(true)
    await agent.callTool('delete_report', { id })
    return (await offers(`run_${id}`)) ? `${outcome}, then left behind` : outcome
  })
  expect(outcomes).toEqual(EVERY_RUN_RIGHT)
})
