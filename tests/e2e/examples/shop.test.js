// The shop's tour. tests/e2e/truth plays it at random.
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { click, failure, NEW_ORDER, useShop } from '../../support/shop.js'

const { address, api, historyOf, open, openOrder, setConditions } = useShop({ latency: 100 })
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

test('an agent places an order in two steps, then pays and ships it, and the person sees it', async () => {
  const { page, agent, toolNames } = await open(address('/shop/'))
  await expect.poll(toolNames).toEqual(['open_order', 'read_page', 'search_orders', 'start_order'])
  const { customer, address: street, ...item } = NEW_ORDER

  await agent.callTool('start_order')
  expect(await toolNames()).toEqual(['close_dialog', 'enter_customer', 'read_page'])
  await agent.callTool('enter_customer', { customer, address: street })
  expect(await agent.callTool('place_order', { customer, ...item, quantity: 0 })).toEqual(
    failure('quantity'),
  )
  const placed = await agent.callTool('place_order', { customer, ...item })
  const { id: order } = JSON.parse(placed.content[0].text)

  expect(await agent.callTool('ship_by_freight', { order })).toEqual(failure('must be paid'))
  await agent.callTool('mark_paid', { order })
  await agent.callTool('edit_delivery', { order, address: '<b>Quay 2</b>', isUrgent: true })
  await agent.callTool('ship_by_freight', { order })
  const history = ['Paid', 'Deliver urgently to <b>Quay 2</b>', 'Shipped by freight']
  expect(await historyOf(order)).toEqual(history)

  const items = (name) => page.getByRole('list', { name }).locator('li').allTextContents()
  expect((await items('History')).slice(1)).toEqual(history)
  await page.getByText('ship by freight done').waitFor()
  expect((await items('What the agent did')).slice(0, 2)).toEqual([
    'ship by freight done',
    'edit delivery doneaddress: <b>Quay 2</b> · isUrgent: on',
  ])
})

test('a call that names another order than the one on screen changes neither', async () => {
  const { agent, order } = await openOrder()
  const refusal = failure(`acts on {"order":${order}}`)
  expect(await agent.callTool('add_note', { order: 1003, text: 'Hello' })).toEqual(refusal)
  const delivery = { order: 1003, address: 'Quay 3', isUrgent: false }
  expect(await agent.callTool('edit_delivery', delivery)).toEqual(refusal)
  expect([await historyOf(order), await historyOf(1003)]).toEqual([[], []])
})

test('the question holds the tools back, and goes away when the person leaves', async () => {
  const { page, agent, toolNames, order } = await openOrder()
  await agent.callTool('open_order', { order: 1003 })
  const answer = agent.callTool('delete_order', { order: 1003 })
  await page.getByRole('dialog', { name: 'The agent asks' }).waitFor()
  await expect.poll(toolNames).not.toContain('add_note')

  await page.goBack()
  expect(await answer).toEqual(failure('did not run'))
  expect(await page.getByRole('dialog').count()).toBe(0)
  expect([await historyOf(order), await historyOf(1003)]).toEqual([[], []])
})

test('offline, an agent hears that it must check, and the person keeps their text', async () => {
  const { page, agent, order } = await openOrder()
  await page.context().setOffline(true)
  expect(await agent.callTool('add_note', { order, text: 'Hello' })).toEqual(failure('may have'))
  await page.getByLabel('Address').fill('Quay 4')
  await click(page, 'Save')
  await page.locator('form [role=alert]', { hasText: 'The connection failed' }).waitFor()
  expect(await page.getByLabel('Address').inputValue()).toBe('Quay 4')
})

test('a person does it all at 375 px, without WebMCP', async () => {
  const { page } = await openWithoutWebMCP(address('/shop/'), {
    viewport: { width: 375, height: 700 },
  })
  const customer = 'W'.repeat(60)
  const width = () => page.evaluate(() => document.documentElement.scrollWidth)

  await click(page, 'New order')
  await click(page, 'Next')
  await page.getByText('Fill this in.').first().waitFor()
  await page.getByLabel('Customer').fill(customer)
  await page.getByLabel('Address').fill('Quay 1')
  await click(page, 'Next')
  await page.getByRole('button', { name: 'Place order' }).dblclick()
  await page.getByRole('heading', { name: customer }).waitFor()
  expect(await width()).toBe(375)

  await page.getByRole('link', { name: '← Orders' }).click()
  await page.getByLabel('Search the orders').fill('wwww')
  await page.keyboard.press('Enter')
  await expect.poll(() => page.locator('.orders a').count()).toBe(1)
  expect(await width()).toBe(375)
  await page.locator('.orders a').click()
  await click(page, 'Delete')
  await click(page, 'Confirm')
  await page.getByRole('heading', { name: 'Orders' }).waitFor()
  expect(await page.locator('main').getByText(customer).count()).toBe(0)
  expect(await page.getByText('Nothing yet').count()).toBe(1)
})

test('the API names what is wrong with a request, and fails when it is told to', async () => {
  const refused = await api('/orders', 'POST', { ...NEW_ORDER, quantity: 1.5 })
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining('quantity')])
  expect((await api('/orders/1001/changes', 'POST', { action: 'pay' })).status).toBe(409)
  expect((await api('/orders/1')).status).toBe(404)
  await setConditions(0, 1)
  expect([503, 504]).toContain((await api('/orders')).status)
})
