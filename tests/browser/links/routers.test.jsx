// Real routers, set up as their own docs do, with nothing added for agents but `offerLinks`.
// tests/install has Next, Nuxt and SvelteKit, and tests/e2e a site with no router.
import { container, pause, textOf, useAgent } from '#support/host.js'
import { lazy, Suspense } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import * as ReactRouter from 'react-router'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createApp, h } from 'vue'
import * as VueRouter from 'vue-router'
import { offer, open, restoreAddress } from './support.js'

useAgent()
restoreAddress()

const LINKS = ['plain', 'guarded', 'blocked', 'missing', 'slow', 'chunk', 'broken']
/** Longer than `open_link` waits where it sees no sign of work. */
const slowRequest = () => fetch('/reply/slow?wait=3300')
const brokenRequest = () => fetch('/reply/broken?status=500')

function renderReact(app) {
  const root = createRoot(container())
  flushSync(() => root.render(app))
  onTestFinished(() => root.unmount())
}

const reactLinks = (onBlocked) =>
  LINKS.map((name) => (
    <ReactRouter.Link key={name} to={`/${name}`} onClick={name === 'blocked' ? onBlocked : null}>
      {name}
    </ReactRouter.Link>
  ))

function reactDataRouter() {
  const { createBrowserRouter, Outlet, redirect, RouterProvider, useBlocker } = ReactRouter
  function Layout() {
    useBlocker(({ nextLocation }) => nextLocation.pathname === '/blocked')
    return [reactLinks(), <Outlet key="page" />]
  }
  const page = (path, more) => ({ path, element: <h1>{path}</h1>, ...more })
  const children = [
    ...['start', 'plain', 'login', 'blocked'].map((path) => page(path)),
    page('guarded', { loader: () => redirect('/login') }),
    page('slow', { loader: slowRequest }),
    page('broken', { loader: async () => (await brokenRequest()).ok }),
    { path: 'chunk', lazy: () => pause(600).then(() => ({ element: <h1>chunk</h1> })) },
    { path: '*', element: <h1>Not found</h1> },
  ]
  const router = createBrowserRouter([{ path: '/', element: <Layout />, children }])
  onTestFinished(() => router.dispose())
  renderReact(<RouterProvider router={router} />)
}

function reactDeclarativeRouter() {
  const { BrowserRouter, Navigate, Route, Routes } = ReactRouter
  const after = (load, name) => lazy(() => load().then(() => ({ default: () => <h1>{name}</h1> })))
  const Slow = after(slowRequest, 'slow')
  const Broken = after(brokenRequest, 'broken')
  const Chunk = after(() => pause(600), 'chunk')
  renderReact(
    <BrowserRouter>
      {reactLinks((event) => event.preventDefault())}
      <Suspense>
        <Routes>
          {['start', 'plain', 'login'].map((path) => (
            <Route key={path} path={path} element={<h1>{path}</h1>} />
          ))}
          <Route path="guarded" element={<Navigate to="/login" replace />} />
          <Route path="slow" element={<Slow />} />
          <Route path="broken" element={<Broken />} />
          <Route path="chunk" element={<Chunk />} />
          <Route path="*" element={<h1>Not found</h1>} />
        </Routes>
      </Suspense>
    </BrowserRouter>,
  )
}

async function vueRouter(history) {
  const { createRouter, RouterLink, RouterView } = VueRouter
  const titled = (name) => ({ render: () => h('h1', name) })
  const page = (name, beforeEnter) => ({ path: `/${name}`, component: titled(name), beforeEnter })
  const routes = [
    ...['start', 'plain', 'login'].map((name) => page(name)),
    page('guarded', () => '/login'),
    page('blocked', () => false),
    page('slow', async () => void (await slowRequest())),
    page('broken', async () => void (await brokenRequest())),
    { path: '/chunk', component: () => pause(600).then(() => titled('chunk')) },
    { path: '/:rest(.*)', component: titled('Not found') },
  ]
  const router = createRouter({ history, routes })
  const links = () => LINKS.map((name) => h(RouterLink, { to: `/${name}` }, () => name))
  const app = createApp(() => [links(), h(RouterView)]).use(router)
  await router.isReady()
  app.mount(container())
  onTestFinished(() => app.unmount())
}

describe.each([
  ['React Router with loaders', '', reactDataRouter],
  ['React Router without loaders', '', reactDeclarativeRouter],
  ['Vue Router', '', () => vueRouter(VueRouter.createWebHistory('/'))],
  ['Vue Router in the hash', '/#', () => vueRouter(VueRouter.createWebHashHistory('/'))],
])('%s', (_, base, start) => {
  const at = (path) => base + path
  const cases = [
    ['plain', false, `The page is now at ${at('/plain')}.`, 'plain'],
    ['guarded', true, `leads to ${at('/guarded')}, but the app led to ${at('/login')}`, 'login'],
    ['missing', false, `The page is now at ${at('/missing')}.`, 'Not found'],
    ['chunk', false, `The page is now at ${at('/chunk')}.`, 'chunk'],
    ['broken', false, 'These requests failed: GET /reply/broken (500).', 'broken'],
    ['blocked', true, `but the page is still at ${at('/start')}.`, 'start'],
    ['slow', false, `The page is now at ${at('/slow')}.`, 'slow'],
  ]

  // The last two take seconds, and do not depend on where the router keeps its path.
  test.each(base ? cases.slice(0, -2) : cases)('%s', async (link, isError, sentence, heading) => {
    history.replaceState(null, '', at('/start'))
    await start()
    offer('a')
    const answer = await open(link)
    expect(document.querySelector('h1').textContent).toBe(heading)
    expect(textOf(answer)).toContain(sentence)
    expect(textOf(answer)).toContain(`"headings":["${heading}"]`)
    expect(!!answer.isError).toBe(isError)
  })
})
