// An agent in the admin, which was written with no thought of one. The server's records judge it.
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { serveAdmin } from './admin-site.js'

const open = useBrowser()

const ADA = { name: 'Ada Quay', email: 'quay@example.com' }
const textOf = ({ content }) => content.map((block) => block.text).join('\n')

async function visit(path, tool, options) {
  const site = await serveAdmin(options)
  const { page, agent, toolNames, complaints } = await open(site.url + path)
  // The browser logs each request that fails.
  page.on('console', (message) => message.text().includes('status of') && complaints.pop())
  for (const name of [tool, 'read_page', 'open_link'])
    await agent.waitForTool(name, { timeout: 15_000 })

  const answerOf = (isError) => async (name, args) => {
    const answer = await agent.callTool(name, args)
    if (!!answer.isError !== isError) throw new Error(`${name} answered: ${textOf(answer)}`)
    return textOf(answer)
  }
  async function readUsers() {
    const { content } = await agent.callTool('read_page')
    return JSON.parse(content[0].text).context.users.value
  }
  return { ...site, page, toolNames, readUsers, call: answerOf(false), fail: answerOf(true) }
}

test('an agent adds a user, edits another and changes the settings', async () => {
  const { call, records, readUsers, toolNames } = await visit('settings', 'save_settings')
  const saved = await call('save_settings', {
    language: 'German',
    email_digest: 'daily',
    session_length_minutes: 30,
    require_two_factor_sign_in: true,
  })
  expect(saved).toContain('PUT /admin/api/settings (200)')
  expect(records.readSettings()).toEqual({
    workspace: 'Harbour Works',
    language: 'de',
    digest: 'daily',
    sessionLength: 30,
    requiresTwoFactor: true,
    welcome: '',
  })

  await call('open_link', { link: 'Users' })
  expect(await readUsers()).toHaveLength(5)
  await call('open_link', { link: 'Add user' })
  expect(await toolNames()).not.toContain('delete_user')
  const choices = { role: 'Editor', teams: ['Sales', 'Design'], storage_gb: 25, active: false }
  const added = await call('add_user', { ...ADA, ...choices })
  expect(added).toContain('POST /admin/api/users (201)')
  expect(added).toContain('Ada Quay was saved.')
  expect(records.users.get(6)).toEqual({
    ...ADA,
    id: 6,
    role: 'editor',
    teams: expect.toSatisfy((teams) => String(teams.toSorted()) === 'design,sales'),
    storage: 25,
    isActive: false,
  })
  expect((await readUsers()).at(-1)).toMatchObject({ ID: '6', Name: ADA.name, Role: 'Editor' })

  const before = records.users.get(2)
  await call('open_link', { link: 'Jonas Weber' })
  await call('edit_user', { teams: ['Engineering'] })
  expect(records.users.get(2)).toEqual({ ...before, teams: ['engineering'] })
})

test('an agent hears why a user was not saved, and whether it may have been', async () => {
  let isReplyLost = false
  async function intercept({ method }, pass) {
    const reply = await pass()
    return isReplyLost && method === 'POST' ? new Response(null, { status: 504 }) : reply
  }
  const { fail, records } = await visit('users/new', 'add_user', { intercept })
  expect(await fail('add_user', { ...ADA, email: 'quay' })).toContain('not an email address')
  expect(await fail('add_user', { ...ADA, storage_gb: 900 })).toContain('storage_gb')
  expect(await fail('add_user', { ...ADA, role: 'Owner' })).toContain('Administrator')
  const taken = await fail('add_user', { ...ADA, email: 'weber@example.com' })
  expect(taken).toMatch(/email.*Another user has this address/)
  expect(taken).not.toContain('may have been saved')
  expect(records.users.size).toBe(5)

  isReplyLost = true
  expect(await fail('add_user', ADA)).toMatch(/\(504\).*may have been saved/s)
  expect(records.users.size).toBe(6)
})

test('an agent deletes a user only if the person agrees', async () => {
  const { page, call, fail, records, readUsers } = await visit('users', 'delete_user')
  await page.getByText('Mei Tanaka').waitFor()
  const answerWith = (name) => page.getByRole('dialog').getByRole('button', { name }).click()

  const [declined] = await Promise.all([fail('delete_user', { id: 3 }), answerWith('Cancel')])
  expect(declined).toContain('The person chose to keep Mei Tanaka.')
  expect(records.users.has(3)).toBe(true)
  await page.getByRole('dialog').waitFor({ state: 'hidden' })

  const [deleted] = await Promise.all([call('delete_user', { id: 3 }), answerWith('Delete')])
  expect(deleted).toContain('Mei Tanaka was deleted.')
  expect([...records.users.keys()]).toEqual([1, 2, 4, 5])
  expect((await readUsers()).map((row) => row.ID)).toEqual(['1', '2', '4', '5'])
})
