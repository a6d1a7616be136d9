// The tests of the pages under /as-is, whose links and forms were not written for agents.
import { describe, expect, test } from 'vitest'
import { textOf } from '../../e2e/routers/play.js'

/** Gives the answer, and the page at that very moment. */
async function call(tab, tool, args) {
  await tab.agent.waitForTool(tool)
  const answer = await tab.agent.callTool(tool, args)
  const shown = await tab.page.evaluate(() => ({
    path: location.pathname,
    heading: document.querySelector('h1')?.textContent,
  }))
  return { isError: !!answer.isError, text: textOf(answer), ...shown }
}

/** The browser and the framework log a failed request. */
const forgive = (tab) => tab.complaints.splice(0)

export function testLinks(app, open, more = []) {
  test.each([
    ['plain', false, 'The page is now at /as-is/plain.', 'plain'],
    ['guarded', true, 'but the app led to /as-is/login instead.', 'login'],
    ['blocked', true, 'but the page is still at /as-is/start.', 'start'],
    ['slow', false, 'The page is now at /as-is/slow.', 'slow'],
    ...more,
  ])('open_link says where the link "%s" led', async (link, isError, sentence, heading) => {
    const tab = await open(`${app.url}/as-is/start`)
    expect(await call(tab, 'open_link', { link })).toEqual({
      isError,
      text: expect.stringContaining(sentence),
      path: `/as-is/${heading}`,
      heading,
    })
  })

  test('open_link tells of a page that is not found', async () => {
    const tab = await open(`${app.url}/as-is/start`)
    expect((await call(tab, 'open_link', { link: 'missing' })).text).toMatch(/not found/i)
    forgive(tab)
  })
}

/** `hidesStatus` says that the framework answers a crash with the status 200. */
export function testForm(app, open, title, path, { hidesStatus = false } = {}) {
  async function submit(nickname) {
    const tab = await open(app.url + path)
    // Until the SDK has loaded and taken the name over, the browser serves the form itself.
    await tab.page.waitForSelector('form[data-webmcp-toolname]')
    const ending = await call(tab, 'save_nickname', { nickname })
    const saved = await (await fetch(`${app.url}/saved`)).json()
    return { tab, ending: { ...ending, saved } }
  }

  describe(`${title}`, () => {
    test.each(['Ada', 'slow'])("%s is saved, and the agent reads the page's word", async (name) => {
      const { ending } = await submit(name)
      const text = expect.stringContaining(`Welcome, ${name}.`)
      expect(ending).toMatchObject({ isError: false, text, saved: [name] })
    })

    test('a redirect is followed', async () => {
      const { ending } = await submit('away')
      const text = expect.stringContaining('The page is now at /as-is/welcome.')
      expect(ending).toMatchObject({ isError: false, text, heading: 'welcome', saved: ['away'] })
    })

    test("the server's error at a field is a failure that names the field", async () => {
      const { tab, ending } = await submit('root')
      forgive(tab)
      const text = expect.stringMatching(/nickname: .*That nickname is taken/s)
      expect(ending).toMatchObject({ isError: true, text, saved: [] })
    })

    test('a crash on the server is told', async () => {
      const { tab, ending } = await submit('crash')
      forgive(tab)
      const sign = hidesStatus ? '"headings":["Internal Error"]' : 'may have been saved'
      const text = expect.stringContaining(sign)
      expect(ending).toMatchObject({ isError: !hidesStatus, text, saved: [] })
    })
  })
}
