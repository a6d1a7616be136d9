import vue from '@vitejs/plugin-vue'
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { useBuiltApp } from './build.js'
import { answerFor, EVERY_RUN_RIGHT, playRuns } from './play.js'
import { expectRecipe } from './recipes.js'

const open = useBrowser()
const app = useBuiltApp('vue-router', { plugins: [vue()] })

test.each([
  ['under Suspense, with its tools after an await', 'suspense'],
  ['behind an out-in transition, which then loads its data', 'out-in'],
  ['under Suspense and an out-in transition', 'both'],
  ['that stays, and loads other data', 'reused'],
])('the agent acts on the record that it opened, with a page %s', async (_, variant) => {
  expect(await playRuns(await open(`${app.url}/${variant}/records/1`))).toEqual(EVERY_RUN_RIGHT)
})

test('the recipe says where a redirect led', async () => {
  const answer = await answerFor(await open(`${app.url}/reused/records/1`), 'locked')
  expect(answer).toBe('The app is at /records/0, and not at /records/locked.')
})

test.each(['navigation.js', 'AwaitingRecord.vue', 'WatchingRecord.vue'])(
  'the manual shows %s',
  (file) => {
    expectRecipe('docs/navigation.md', `tests/e2e/routers/apps/vue-router/${file}`)
  },
)
