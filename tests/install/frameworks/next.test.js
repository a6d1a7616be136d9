// Next's App Router, built for production. Any warning fails a test.
import { describe, expect, test } from 'vitest'
import { EVERY_RUN_RIGHT, playRuns } from '../../e2e/routers/play.js'
import { useBrowser } from '../../support/pages.js'
import { useApp } from './app.js'
import { testForm, testLinks } from './as-is.js'
import { testShop } from './shop.js'

const open = useBrowser()
const app = useApp('next', ['react'])

testShop(app, open)
testLinks(app, open, [['streamed guard', true, 'the app led to /as-is/login instead.', 'login']])
testForm(app, open, 'a server action', '/as-is/action')

describe('open a record, then act on it', { timeout: 240_000 }, () => {
  test.for(
    Object.entries({
      'from the layout': '/records/1?tool=layout',
      'from a page that leaves': '/records?tool=page',
      'after a request': '/records/1?tool=page&folder=records&opens=late',
      'with loading.js, from the layout': '/streamed/1?tool=layout&folder=streamed',
      'with loading.js, from a page that leaves': '/streamed?tool=page&folder=streamed',
      'with loading.js, after a request': '/streamed?tool=page&folder=streamed&opens=late',
    }),
  )('%s', async ([, start]) => {
    expect(await playRuns(await open(app.url + start))).toEqual(EVERY_RUN_RIGHT)
  })
})
