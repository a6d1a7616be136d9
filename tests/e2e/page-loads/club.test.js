// The server-rendered example, judged by its server's records.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { createMembers } from '../../../examples/club/members.js'
import { createSite } from '../../../examples/club/site.js'
import { serveClub } from '../../../examples/serve-club.js'
import { ROOT, useBrowser } from '../../support/pages.js'
import { read, useTabs } from './site.js'

const openTab = useTabs()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

async function serve() {
  const members = createMembers()
  const server = createServer()
  const use = (handle) => server.on('request', (...given) => handle(...given, () => given[1].end()))
  serveClub(createSite(members)).configureServer({ middlewares: { use } })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { members, url: `http://localhost:${server.address().port}/club/` }
}

async function openClub() {
  const { members, url } = await serve()
  const { page, agent } = await openTab(url)
  await agent.waitForTool('open_link')
  // As a real agent's calls are: none of them may be refused for want of a look at the page.
  const call = async (name, args) => read(await agent.callTool(name, args, { hasLooked: false }))
  return { members, page, call }
}

const told = (...messages) => ({
  isError: false,
  page: { messages: expect.arrayContaining(messages) },
})

test('an agent searches, adds, edits and deletes', { timeout: 60_000 }, async () => {
  const { members, page, call } = await openClub()
  expect(await call('search_members', { query: 'léger' })).toMatchObject(told('1 member found.'))
  expect((await call('read_page')).text).toContain('bruno@example.com')

  expect((await call('open_link', { link: 'Add a member' })).page.url).toBe('/club/new')
  const fay = { name: 'Fay <b>Berg</b>', email: 'fay@example.com', plan: 'year', newsletter: true }
  expect(await call('add_member', { ...fay, email: 'ada@example.com' })).toMatchObject({
    isError: true,
    page: { status: 422, errors: { email: 'Email is taken.' } },
  })
  expect(members.log).toEqual([])
  expect(await call('add_member', fay)).toMatchObject(told(`${fay.name} was added.`))

  await call('open_link', { link: fay.name })
  expect(await call('edit_member', { plan: 'Monthly' })).toMatchObject(
    told(`${fay.name} was saved.`),
  )

  await call('open_link', { link: 'Chen Wei' })
  const deleted = call('delete_member')
  await page.waitForSelector('[data-webmcp-active]')
  expect(members.log).toHaveLength(2)
  await page.click('.danger')
  expect(await deleted).toMatchObject(told('Chen Wei was deleted.'))

  expect(members.log).toMatchObject([
    { action: 'add', member: fay },
    { action: 'edit', member: { ...fay, plan: 'month' } },
    { action: 'delete', member: { name: 'Chen Wei' } },
  ])
})

test('an edit of a member who has changed or gone meanwhile is a failure', async () => {
  const { members, call } = await openClub()
  await call('open_link', { link: 'Ada Okafor' })
  members.edit(members.get(1), { plan: 'day' })
  const failed = (status) => ({ isError: true, page: { status } })
  expect(await call('edit_member', { name: 'Ada O.' })).toMatchObject(failed(409))
  members.delete(members.get(1))
  expect(await call('edit_member', { name: 'Ada O.' })).toMatchObject(failed(404))
  expect(members.log.map(({ member }) => member.name)).toEqual(['Ada Okafor', 'Ada Okafor'])
})

test('a visitor with no host downloads at most 3 kB of the SDK, and saves as ever', async () => {
  const { members, url } = await serve()
  const { page } = await openWithoutWebMCP(`${url}new`)
  await page.fill('[name=name]', 'Gus')
  await page.fill('[name=email]', 'gus@example.com')
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => name.split('/webmcp/')[1] ?? []),
  )
  await page.click('button')
  await page.getByText('Gus was added.').waitFor()
  expect(members.log).toHaveLength(1)

  const sizeOf = (file) =>
    gzipSync(readFileSync(`${ROOT}packages/core/dist/browser/${file}`)).length
  expect(files).toContain('page.js')
  expect(files.reduce((sum, file) => sum + sizeOf(file), 0)).toBeLessThanOrEqual(3300)
})
