// "Open a record, then act on the open record" with React's routers. Next's is in tests/install/frameworks.
import { describe, expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { useBuiltApp } from './build.js'
import { answerFor, EVERY_RUN_RIGHT, playRuns } from './play.js'

const open = useBrowser()

describe.each([
  [
    'react-router',
    {
      'from the layout': '/records/1?tool=layout',
      'from a page that leaves': '/?tool=page',
      'from the page of another record, after a request': '/records/1?tool=page&opens=late',
      'with streamed data, from the layout': '/records/1?tool=layout&data=streamed',
      'with streamed data, from a page that leaves': '/?tool=page&data=streamed',
      'with a view transition that nothing awaits': '/records/1?tool=layout&opens=animated',
    },
  ],
  [
    'declarative-router',
    {
      'with Suspense, from the layout': '/records/1?tool=layout',
      'with Suspense, from a page that leaves': '/?tool=page',
      'with Suspense, after a request': '/records/1?tool=layout&opens=late',
      'with a query, from the layout': '/records/1?tool=layout&data=query',
      'with a query, from a page that leaves': '/?tool=page&data=query',
      'through a redirect': '/records/1?tool=layout&opens=redirected',
      'through a redirect, from a page that leaves': '/?tool=page&opens=redirected&data=query',
    },
  ],
  [
    'tanstack-router',
    {
      'from the layout': '/records/1?tool=layout',
      'from a page that leaves': '/?tool=page',
      'from the page of another record, after a request': '/records/1?tool=page&opens=late',
      'past a pending component': '/?tool=page&spinner=plain',
      'to a page that suspends, from the layout':
        '/records/1?tool=layout&data=suspense&spinner=pending',
      'to a page that suspends, from a page that leaves':
        '/?tool=page&data=suspense&spinner=pending',
    },
  ],
])('%s', (name, starts) => {
  const app = useBuiltApp(name)

  test.for(Object.entries(starts))('%s', async ([, start]) => {
    expect(await playRuns(await open(app.url + start))).toEqual(EVERY_RUN_RIGHT)
  })

  test.runIf(name === 'react-router')('the recipe says where a guard led', async () => {
    const answer = await answerFor(await open(`${app.url}/records/1?tool=layout`), 'locked')
    expect(answer).toBe('The app is at /, and not at /records/locked.')
  })
})
