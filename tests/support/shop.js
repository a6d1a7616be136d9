// The shop in Chromium, with a server whose replies a test can lose or delay.
import { beforeEach, expect, onTestFinished } from 'vitest'
import { useBrowser, useExamples } from './pages.js'

export const NEW_ORDER = {
  customer: 'Weir Florist',
  address: 'Quay 1',
  product: 'Monstera',
  quantity: 12,
}

/** A page block may follow the text. */
export const failure = (text) => ({
  content: expect.toSatisfy(([first]) => first.text.includes(text), `text with "${text}"`),
  isError: true,
})
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const click = (page, name) => button(page, name).click()

/** The browser logs each failed request, and the SDK each failed submit of a person's. */
const FAILED_REQUEST = /Failed to load resource|Nothing was changed|may have been saved/

export const busy = (route) => route.fulfill({ status: 503, body: 'The shop is busy.' })

/** The server does the work, and the page hears only of a timeout. */
export async function loseReply(route) {
  await route.fetch()
  await route.fulfill({ status: 504, body: 'The reply timed out.' })
}

/** Gives the page's next write to `handle`. */
export function onNextWrite(page, handle) {
  let isUsed = false
  return page.route(/api\/orders/, (route) => {
    if (isUsed || route.request().method() === 'GET') return route.fallback()
    isUsed = true
    return handle(route)
  })
}

/** Stops the page's next write on its way. `held` resolves to its route. */
export async function holdNextWrite(page) {
  let hold
  const held = new Promise((resolve) => (hold = resolve))
  await onNextWrite(page, hold)
  return { held }
}

export const failReads = (page) => page.route(/api\/orders(\?|\/\d+$)/, busy)

export function useShop({ latency = 0 } = {}) {
  const address = useExamples()
  const openPage = useBrowser()
  const api = (path, method, body) =>
    fetch(address(`/shop/api${path}`), { method, body: JSON.stringify(body) })
  const get = async (path) => (await api(path)).json()
  const setConditions = (latency, failureRate) =>
    api('/conditions', 'PUT', { latency, failureRate })
  beforeEach(() => setConditions(latency, 0).then(() => {}))

  async function open(url, pageOptions) {
    const app = await openPage(address(url), pageOptions)
    const { page, complaints } = app
    onTestFinished(async () => {
      await page.close()
      complaints.push(...complaints.splice(0).filter((text) => !FAILED_REQUEST.test(text)))
    })
    return app
  }

  /** Opens an order that no other test has. */
  async function openOrder(pageOptions) {
    const { id: order } = await (await api('/orders', 'POST', NEW_ORDER)).json()
    const app = await open(`/shop/orders/${order}`, pageOptions)
    await expect.poll(app.toolNames).toContain('ship_by_freight')
    return { ...app, order }
  }

  const historyOf = async (id) =>
    (await get(`/orders/${id}`)).history.map(({ text }) => text).slice(1)

  return { address, api, get, historyOf, open, openOrder, setConditions }
}
