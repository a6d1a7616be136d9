// Nuxt, built for production. Any warning fails a test.
import { expect, test } from 'vitest'
import { EVERY_RUN_RIGHT, playRuns } from '../../e2e/routers/play.js'
import { expectRecipe } from '../../e2e/routers/recipes.js'
import { useBrowser } from '../../support/pages.js'
import { useApp } from './app.js'
import { testLinks } from './as-is.js'
import { testShop } from './shop.js'

const open = useBrowser()
const app = useApp('nuxt', ['vue'])

testShop(app, open)
testLinks(app, open)

test('the agent acts on the record that it opened', { timeout: 240_000 }, async () => {
  expect(await playRuns(await open(`${app.url}/records/1`))).toEqual(EVERY_RUN_RIGHT)
})

test('the manual shows that page', () => {
  expectRecipe(
    'docs/navigation.md',
    'tests/install/frameworks/apps/nuxt/app/pages/records/[id].vue',
  )
})
