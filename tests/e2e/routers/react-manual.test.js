// An agent in the app that docs/react.md shows. Any warning of the development build fails a test.
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { useBuiltApp } from './build.js'
import { say } from './play.js'
import { expectRecipe } from './recipes.js'

const open = useBrowser()
const app = useBuiltApp('manual', { mode: 'development' })

async function openWithServer(path, tool) {
  const tab = await open(app.url + path)
  const saved = []
  await tab.page.route('**/api/*', (route) => {
    const body = route.request().postData()
    if (body.includes('root')) return route.fulfill({ status: 422, body: 'That name is taken.' })
    saved.push(body)
    return route.fulfill({ status: 201, body })
  })
  await tab.agent.waitForTool(tool)
  return { ...tab, saved }
}

test('it subscribes through the form, and reads what the page said', async () => {
  const { agent, saved } = await openWithServer('/', 'subscribe')
  const answer = await say(agent, 'subscribe', { email: 'ada@example.com' })
  expect(answer).toContain('POST /api/subscribers (201)')
  expect(answer).toContain('You are subscribed.')
  expect(saved).toEqual(['ada@example.com'])
})

test('it follows a link, opens the dialog, corrects an error, saves, and reads the table', async () => {
  const { agent, saved, toolNames, complaints } = await openWithServer('/', 'open_link')
  expect(await say(agent, 'open_link', { link: 'Users' })).toContain('The page is now at /users.')
  await agent.callTool('new_user')
  expect(await toolNames()).toEqual(expect.arrayContaining(['add_user', 'close_dialog']))
  expect(await toolNames()).not.toContain('new_user')

  expect(await say(agent, 'add_user', { name: 'root' })).toContain('name: That name is taken.')
  // The browser logs the failed request, and the development build logs the failed call.
  expect(complaints.splice(0)).toEqual(Array(2).fill(expect.stringContaining('422')))
  const answer = await agent.callTool('add_user', { name: 'Ada', role: 'Editor' })
  expect(answer.isError).toBeFalsy()
  expect(saved).toEqual(['{"name":"Ada","role":"Editor"}'])
  expect(await toolNames()).not.toContain('add_user')
  expect(await say(agent, 'read_page')).toContain('{"Name":"Ada","Role":"Editor"}')
})

test('it closes the dialog without a save', async () => {
  const { agent, saved, page } = await openWithServer('/users', 'new_user')
  await agent.callTool('new_user')
  expect(await say(agent, 'close_dialog')).toContain('The dialog is closed.')
  expect([saved, await page.getByRole('dialog').count()]).toEqual([[], 0])
})

test('it calls a tool twice at once, and loses neither change', async () => {
  const { agent, page } = await openWithServer('/counter', 'add')
  await Promise.all([1, 2].map((by) => agent.callTool('add', { by })))
  expect(await page.textContent('button')).toBe('3')
})

test.each(['agents.ts', 'newsletter.tsx', 'users.tsx', 'counter.tsx'])(
  'the manual shows %s',
  (file) => expectRecipe('docs/react.md', `tests/e2e/routers/apps/manual/${file}`),
)
