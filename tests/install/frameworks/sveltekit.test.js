// SvelteKit, built for production. Any warning fails a test.
import { expect, test } from 'vitest'
import { answerFor, EVERY_RUN_RIGHT, playRuns } from '../../e2e/routers/play.js'
import { expectRecipe } from '../../e2e/routers/recipes.js'
import { useBrowser } from '../../support/pages.js'
import { useApp } from './app.js'
import { testForm, testLinks } from './as-is.js'
import { testShop } from './shop.js'

const open = useBrowser()
const app = useApp('sveltekit', ['svelte'])

testShop(app, open)
testLinks(app, open)
testForm(app, open, 'a form with use:enhance', '/as-is/enhance')
testForm(app, open, 'a remote form', '/as-is/remote', { hidesStatus: true })

test.each([
  ['awaits', 'records'],
  ['streams', 'streamed'],
])(
  'the agent acts on the record that it opened, which `load` %s',
  { timeout: 240_000 },
  async (_, path) => {
    expect(await playRuns(await open(`${app.url}/${path}/1`))).toEqual(EVERY_RUN_RIGHT)
  },
)

test.each([
  ['locked', 'The app is at /checkout, and not at /records/locked.'],
  ['missing', '404: No such record.'],
])('the recipe says what became of the record "%s"', async (id, text) => {
  expect(await answerFor(await open(`${app.url}/records/1`), id)).toBe(text)
})

test.each(['routes/records/[id]/+page.svelte', 'lib/Spinner.svelte'])(
  'the manual shows %s',
  (file) => {
    expectRecipe('docs/navigation.md', `tests/install/frameworks/apps/sveltekit/src/${file}`)
  },
)

test("a form of Superforms answers with its server's verdict", async () => {
  const { agent, page } = await open(`${app.url}/profile`)
  await agent.waitForTool('save_profile')
  async function save(nickname) {
    const answer = agent.callTool('save_profile', { nickname })
    await page.locator('[aria-live][data-webmcp-private]').waitFor({ state: 'attached' })
    await page.getByRole('button', { name: 'Save' }).click()
    const { isError = false, content } = await answer
    return [isError, content[0].text]
  }
  expect(await save('A')).toEqual([true, expect.stringMatching(/nickname: .*Too short/)])
  expect(await save('root')).toEqual([true, expect.stringMatching(/nickname: .*Taken/)])
  expect(await save('Ada')).toEqual([false, 'Saved Ada.'])

  // The field changes after the submit, as it may while middleware waits.
  await page.evaluate(() =>
    document.forms[0].addEventListener(
      'formdata',
      ({ target }) => (target.nickname.value = 'Other'),
      { once: true },
    ),
  )
  expect(await save('Bob')).toEqual([false, 'Saved Bob.'])
  expectRecipe(
    'docs/form-libraries.md',
    'tests/install/frameworks/apps/sveltekit/src/routes/profile/+page.svelte',
  )
})
