// Forms in a browser with WebMCP off.
import { expect, test } from 'vitest'
import { expectRecipe } from '../routers/recipes.js'
import { EXAMPLES, useBrowser, useExamples } from '../../support/pages.js'
import { serveApp } from '../../support/site.js'

const address = useExamples()
const open = useBrowser({ hasWebMCP: false })

async function runFromInspector(page, name, args) {
  const row = page.locator('.tool', { hasText: name })
  await row.locator('summary').first().click()
  await row.locator('textarea').fill(JSON.stringify(args))
  await row.getByRole('button', { name: 'Run' }).click()
  return () => row.locator('output').textContent()
}

test.each(EXAMPLES)('%s: the feedback form is filled from the inspector', async (name) => {
  const { page } = await open(address(`/${name}/`))
  const answer = await runFromInspector(page, 'send_feedback', { message: 'Lovely' })
  const message = page.locator('main').getByLabel('Message')
  await expect.poll(() => message.inputValue()).toBe('Lovely')

  await page.locator('main').getByRole('button', { name: 'Send' }).click()
  await expect.poll(answer).toContain('Thank you for “Lovely”.')
  expect(await message.inputValue()).toBe('')
})

test('so is a form on a page with no host at all', async () => {
  const { url } = await serveApp(
    `import { createFormTool } from '@webmcp/core'
    import { mountInspector } from '@webmcp/devtools'
    const execute = (data) => 'Got ' + data.get('text')
    createFormTool(document.forms[0], { name: 'send', description: 'Sends.', autoSubmit: true, execute })
    mountInspector({ open: true })`,
    { body: '<form><input name="text"></form>' },
  )
  const { page } = await open(url)
  await expect.poll(await runFromInspector(page, 'send', { text: 'hi' })).toContain('Got hi')
})

test('the manual shows the TanStack Form recipe that is tested', () => {
  expectRecipe('docs/form-libraries.md', 'tests/browser/forms/use-sign-up.js')
})
