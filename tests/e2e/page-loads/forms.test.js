// Forms as they are, on a site that posts them and loads a page.
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { bundle } from '../../support/site.js'
import { html, read, redirect, SCRIPT, serveRoutes, useTabs } from './site.js'

const openTab = useTabs()
const scripts = await bundle(
  `import * as sdk from '@webmcp/core/lazy'; window.sdk = sdk; sdk.offerForms()`,
)

const form = ({ attributes = 'toolautosubmit', error = '', button = '' } = {}) => `
  <form method="post" action="/save" toolname="sign_up" tooldescription="Signs up." ${attributes}>
    <div><label>Email <input name="email"></label>${error && `<p role="alert">${error}</p>`}</div>
    <div><label>Name <input name="name"></label></div>
    <button name="do" value="save" ${button}>Save</button>
  </form><a href="/away">Away</a>${SCRIPT}`

async function openSite(options, { delay = 0, routes } = {}) {
  const site = await serveRoutes(scripts, {
    '/': html(form(options)),
    '/save': async ({ data }) => {
      await pause(delay)
      if (data.get('email') !== 'taken') return redirect('/done')
      return html(form({ ...options, error: 'Email is taken' }))
    },
    '/done': html(`<p role="status">Welcome.</p>${SCRIPT}`),
    // An answer races with the load, which a server on the same machine could win.
    '/away': () => pause(500).then(() => html(SCRIPT)),
    ...routes,
  })
  const { page, agent } = await openTab(site.url)
  await page.waitForSelector('form[toolname=""]')
  await agent.waitForTool('sign_up')
  const signUp = async (email) => read(await agent.callTool('sign_up', { email }))
  const filled = () => page.waitForFunction('document.forms[0].email.value')
  return { ...site, page, agent, signUp, filled }
}

const WELCOME = { isError: false, page: { url: '/done', messages: ['Welcome.'] } }

test('an error that is still on screen is no verdict on the next try, however slow that is', async () => {
  const { signUp, posts } = await openSite({}, { delay: 1500 })
  const errors = { email: 'Email is taken' }
  expect(await signUp('taken')).toMatchObject({ isError: true, page: { errors } })
  expect(await signUp('free')).toMatchObject(WELCOME)
  expect(posts).toEqual(['/save email=taken&name=&do=save', '/save email=free&name=&do=save'])
})

test.each([
  ['a click', ({ page }) => page.click('button')],
  ['Enter', ({ page }) => page.press('[name=email]', 'Enter')],
])('the next page answers a form that the person submits by %s', async (_, submit) => {
  const site = await openSite({ attributes: '' })
  const answer = site.signUp('free')
  await site.filled()
  await submit(site)
  expect(await answer).toMatchObject(WELCOME)
  expect(site.posts).toEqual(['/save email=free&name=&do=save'])
})

test('the answer names the fields that the person has changed, and not their values', async () => {
  const { signUp, filled, page } = await openSite({ attributes: '' })
  const answer = signUp('free')
  await filled()
  await page.fill('[name=email]', 'mine')
  await page.click('button')
  expect((await answer).page.changedBeforeSubmit).toEqual(['email'])
  const state = await page.evaluate(() => navigation.activation.from.getState())
  expect(JSON.stringify(state)).not.toMatch(/free|mine/)
})

test('a waiting form did not run once the person has followed a link', async () => {
  const { signUp, filled, page, posts } = await openSite({ attributes: '' })
  const answer = signUp('free')
  await filled()
  await page.click('a')
  expect([(await answer).text, posts]).toEqual([expect.stringMatching(/^The tool did not run/), []])
})

test("a waiting form that the page's script sends may have run", async () => {
  const { signUp, filled, page, posts } = await openSite({ attributes: '' }, { delay: 500 })
  const answer = signUp('free')
  await filled()
  await page.evaluate('document.forms[0].submit()')
  expect((await answer).text).toMatch(/^The tool may have run/)
  await expect.poll(() => posts).toHaveLength(1)
})

test('a field that sends its form as it is filled may have run', async () => {
  const attributes = 'toolautosubmit onchange="this.submit()"'
  const { signUp, posts } = await openSite({ attributes }, { delay: 500 })
  expect((await signUp('free')).text).not.toMatch(/^The tool did not run/)
  await expect.poll(() => posts).toHaveLength(1)
})

test.each([
  [true, { isError: true, page: { errors: { email: 'Email is taken' } } }],
  [false, { isError: true, text: expect.stringMatching(/^The tool may have run.*Read that page/) }],
])('a form whose `execute` sends it, with autoSubmit %s', async (autoSubmit, expected) => {
  const { page, agent, filled } = await openSite({}, { delay: 500 })
  await page.evaluate((autoSubmit) => {
    const [form] = document.forms
    form.removeAttribute('toolname')
    const execute = () => form.submit()
    sdk.createFormTool(form, { name: 'own', description: 'Signs up.', autoSubmit, execute })
  }, autoSubmit)
  await agent.waitForTool('own')
  const answer = agent.callTool('own', { email: 'taken' })
  if (!autoSubmit) await filled().then(() => page.click('button'))
  expect(read(await answer)).toMatchObject(expected)
})
