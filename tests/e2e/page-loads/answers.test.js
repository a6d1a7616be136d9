// What an agent reads when a tool of the app's own loads another page.
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { bundle } from '../../support/site.js'
import { html, read, redirect, SCRIPT, serveRoutes, useTabs } from './site.js'

const openTab = useTabs()
const openUncachedTab = useTabs({ hasCache: false })

const app = (entry) => `
  import { createTool, describePage } from '${entry}'
  describePage({ messages: '.flash', errors: '.errorlist' })
  for (const name of ['run', 'other']) {
    createTool({ name, description: 'Runs code.', execute: ({ code }) => (0, eval)(code) })
  }`
const SCRIPTS = {
  main: await bundle(app('@webmcp/core')),
  lazy: await bundle(app('@webmcp/core/lazy')),
}

const form = (email = '<input name="email" required value="a@example.com">') =>
  `<form method="post" action="/save"><div>${email}</div><div><input name="name"></div><button>Save</button></form>`
const SUBMIT = 'document.forms[0].submit()'
const SITES_OWN = '{"@type":"Product","name":"Fern"}'
const OWN_BLOCK = `<script type="application/ld+json">${SITES_OWN}</script>`
const DONE = html(`<title>Café</title>${OWN_BLOCK}<p role="status">Saved.</p>${SCRIPT}`)

async function openSite(routes, entry = 'lazy', open = openTab) {
  const site = await serveRoutes(SCRIPTS[entry], {
    '/': html(`${form()}<a href="/done">Away</a>${SCRIPT}`),
    '/done': DONE,
    '/save': redirect('/done'),
    ...routes,
  })
  const tab = await open(site.url)
  await tab.agent.waitForTool('other')
  const run = async (code, name = 'run') => read(await tab.agent.callTool(name, { code }))
  const readPage = async () => {
    await tab.agent.waitForTool('read_page')
    return JSON.parse((await tab.agent.callTool('read_page')).content[0].text)
  }
  return { ...site, ...tab, run, readPage }
}

const SAVED = { url: '/done', title: 'Café', status: 200, messages: ['Saved.'], errors: {} }

test.each([
  ['main', SUBMIT],
  ['lazy', SUBMIT],
  ['lazy', `location.href = '/save'; 'On its way.'`],
  ['lazy', `location.replace('/done'); new Promise(() => {})`],
  ['lazy', `document.querySelector('a').click()`],
  ['lazy', `fetch('/').then(() => document.querySelector('button').click())`],
])('%s: the next page answers %s, and has its tools by then', async (entry, code) => {
  const { run, readPage, page } = await openSite({}, entry)
  expect(await run(code)).toMatchObject({ isError: false, page: SAVED })
  expect((await readPage()).loadedBy).toMatchObject({ tool: 'run', isError: false, page: SAVED })
  expect(await page.locator('[type="application/ld+json"]').allTextContents()).toEqual([SITES_OWN])

  expect((await run('"Next."')).text).toBe('Next.')
  expect(await readPage()).not.toHaveProperty('loadedBy')
})

const TAKEN = { email: 'Email is taken' }

test.each([
  ['an alert', form('<input name="email"><p role="alert">Email is taken</p>'), TAKEN],
  [
    'a description',
    `${form('<input name="email" aria-invalid="true" aria-describedby="e">')}<p id="e">Email is taken</p>`,
    TAKEN,
  ],
  ['a list', form('<ul class="errorlist"><li>Email is taken</ul><input name="email">'), TAKEN],
  ['a list for the whole form', form().replace('<div>', '<p class="errorlist">No.</p><div>'), {}],
  [
    'a private part',
    form('<div data-webmcp-private><input name="email"><p role="alert">a@b.c</p></div>'),
    { '(private)': '(private)' },
  ],
])(
  'a form that is back with %s is a failure, though its status is 200',
  async (_, body, errors) => {
    const { run } = await openSite({ '/save': html(body + SCRIPT) })
    const answer = await run(SUBMIT)
    expect(answer).toMatchObject({
      isError: true,
      text: expect.stringContaining('back with errors'),
    })
    expect(answer.page.errors).toEqual(errors)
  },
)

test('an empty form, a hidden alert and an error in another form are no failure', async () => {
  const empty = form('<input name="email" required><p role="alert" hidden>Required</p>')
  const other = '<form><input name="phone" aria-invalid="true"></form>'
  const { run } = await openSite({
    '/save': html(`<p class="flash">Added.</p>${empty}${other}${SCRIPT}`),
  })
  const { isError, page } = await run(SUBMIT)
  expect([isError, page.messages, Object.keys(page.errors)]).toEqual([false, ['Added.'], ['phone']])
})

test.each([
  [404, 'failed with HTTP status 404'],
  [500, 'may have been saved'],
])('the status %i is a failure', async (status, words) => {
  const { run } = await openSite({ '/save': html(SCRIPT, status) })
  const text = expect.stringContaining(words)
  expect(await run(SUBMIT)).toMatchObject({ isError: true, text, page: { status } })
})

test("a credential in the next page's address is masked", async () => {
  const { run } = await openSite({ '/save': redirect('/done?token=s3cret&tab=2') })
  expect((await run(SUBMIT)).page.url).toBe('/done?token=***&tab=2')
})

test('it holds with storage denied, and hands over no argument', async () => {
  const { page, run, agent } = await openSite()
  await page.addInitScript(() => {
    for (const name of ['sessionStorage', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied.', 'SecurityError')
        },
      })
    }
  })
  await page.reload()
  await agent.waitForTool('run')
  await page.evaluate(() => navigation.updateCurrentEntry({ state: { scroll: 7 } }))
  expect((await run(SUBMIT)).page).toEqual(SAVED)
  expect(await page.evaluate(() => navigation.activation.from.getState())).toEqual({
    scroll: 7,
    webmcp: { tool: 'run', fields: ['email', 'name'] },
  })
})

test('a page that no call led to writes nothing: in another tab, on a reload, or after Back', async () => {
  let release
  const slow = new Promise((resolve) => (release = resolve))
  const blocks = `<script>addEventListener('DOMContentLoaded', () => (window.hasAnswer = !!document.getElementById('webmcp-answer')))</script>`
  const routes = {
    '/save': () => slow.then(() => redirect('/done')),
    '/done': html(blocks + SCRIPT),
  }
  const { url, page, run, context, posts } = await openSite(routes, 'lazy', openUncachedTab)
  const answer = run(SUBMIT)
  await expect.poll(() => posts.length).toBe(1)
  const second = await openTab(`${url}/done`, context)
  expect(await second.page.evaluate('hasAnswer')).toBe(false)
  release()
  expect((await answer).page.url).toBe('/done')
  expect(await page.evaluate('hasAnswer')).toBe(true)

  await page.reload()
  expect(await page.evaluate('hasAnswer')).toBe(false)
  await page.goBack()
  await page.click('a')
  await page.waitForURL('**/done')
  expect(await page.evaluate('hasAnswer')).toBe(false)
})

test('a next page without the SDK is no success', async () => {
  const { run } = await openSite({ '/save': html(OWN_BLOCK) })
  await expect(run(SUBMIT)).rejects.toThrow('The page left during the call to "run".')
})

test('another origin is no success, directly or by a redirect', async () => {
  // A page that comes at once can overtake the answer, which the browser then turns into an error.
  const other = (await serveRoutes(SCRIPTS.lazy, { '/': () => pause(1000).then(() => DONE) })).url
  const direct = await openSite()
  const { content, isError } = await direct.agent.callTool('run', {
    code: `location.href = '${other}'; 'Order 7.'`,
  })
  expect([isError, content[0].text, content[1].text]).toEqual([
    true,
    expect.stringMatching(`^The tool may have run.* leads to ${other},`),
    'Order 7.',
  ])

  const redirected = await openSite({ '/save': redirect(other) })
  await expect(redirected.run(SUBMIT)).rejects.toThrow('cross-origin')
})

test('a 204, a download and a slow page are answered, and the slow one tells read_page', async () => {
  const file = { status: 200, headers: { 'Content-Disposition': 'attachment' }, body: 'a,b' }
  const replies = [{ status: 204 }, file, () => pause(13_000).then(() => DONE)]
  const sites = await Promise.all(replies.map((reply) => openSite({ '/save': reply })))
  const text = expect.stringMatching(/^The tool may have run.*none has come in 10 seconds/)
  const answers = await Promise.all(sites.map(({ run }) => run(SUBMIT)))
  expect(answers).toMatchObject(replies.map(() => ({ isError: true, text })))

  expect((await sites[0].run('"Still here."')).text).toBe('Still here.')
  await sites[2].page.waitForURL('**/save')
  expect((await sites[2].readPage()).loadedBy.page.messages).toEqual(['Saved.'])
})

test('a link that says that it downloads leaves the answer as it is', async () => {
  const { run, page } = await openSite()
  await page.evaluate(() => (document.querySelector('a').download = 'file'))
  const answer = await run(`document.querySelector('a').click(); 'Started.'`)
  expect(answer).toMatchObject({ isError: false, text: 'Started.' })
})

test('a call behind one that loads a page did not run', async () => {
  const { run, posts } = await openSite({ '/save': () => pause(300).then(() => DONE) })
  const answers = [run(SUBMIT), run(SUBMIT)]
  const refused = { isError: true, text: expect.stringMatching(/^The tool did not run/) }
  expect(await Promise.all(answers)).toMatchObject([{ isError: false }, refused])
  expect(posts).toHaveLength(1)
})

test.each([
  ['follows a link', ({ page }) => page.click('a')],
  ['enters an address', ({ page, url }) => page.goto(`${url}/done`)],
  [
    'presses a button whose script leads away',
    async ({ page }) => {
      await page.evaluate(() => {
        document.querySelector('button').onclick = () => !(location.href = '/done')
      })
      await page.click('button')
    },
  ],
])('the person %s: open calls are answered, and none runs after Back', async (_, leave) => {
  // An answer races with the load, which a server on the same machine could win.
  const site = await openSite({ '/done': () => pause(500).then(() => DONE) })
  const { run, page, agent, readPage } = site
  const running = run('new Promise((resolve) => (window.finish = resolve))')
  const queued = run('window.hasRun = true')
  await page.waitForFunction('window.finish')
  await leave(site)
  expect([(await running).text, (await queued).text]).toEqual([
    expect.stringMatching(/^The tool may have run.*loading another page/),
    expect.stringMatching(/^The tool did not run.*loading another page/),
  ])
  await page.waitForURL('**/done')
  expect(await readPage()).not.toHaveProperty('loadedBy')

  await page.evaluate('history.back()')
  await expect.poll(() => readPage().then(({ url }) => url, String)).toBe('/')
  await agent.waitForTool('run')
  await run('finish()', 'other')
  expect((await run('String(window.hasRun)')).text).toBe('undefined')
})

test('after Back, the page whose call led away takes calls again', async () => {
  const { run, page, readPage } = await openSite()
  await run(`window.isSame = true; ${SUBMIT}`)
  await page.evaluate('history.back()')
  await expect.poll(() => readPage().then(({ url }) => url, String)).toBe('/')
  expect((await run('String(window.isSame)')).text).toBe('true')
})

test('what an older page handed over does not answer a load that another page began', async () => {
  const { page, url, readPage } = await openSite({})
  // As after Back has won a race with a form: the entry that is left is not the form's.
  const webmcp = { tool: 'open_link', fields: [], path: '/elsewhere' }
  await page.evaluate((state) => navigation.updateCurrentEntry({ state }), { webmcp })
  await page.goto(`${url}/done`, { referer: `${url}/form` })
  expect(await readPage()).not.toHaveProperty('loadedBy')
})

test.each(['no-referrer', 'origin'])(
  'the next page answers under the policy %s',
  async (policy) => {
    const start = html(`<meta name="referrer" content="${policy}">${form()}${SCRIPT}`)
    const { run, page, url, agent } = await openSite({ '/start': start })
    await page.goto(`${url}/start#top`)
    await agent.waitForTool('other')
    expect(await run(SUBMIT)).toMatchObject({ isError: false, page: SAVED })
  },
)
