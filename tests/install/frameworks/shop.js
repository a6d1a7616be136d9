// The tests of the shop that each application framework's app holds.
import { expect, test } from 'vitest'

const SHOP = ['add', 'check_out', 'where']
const CHECKOUT = ['pay', 'where']
const text = (value) => ({ content: [{ type: 'text', text: value }] })

export function testShop(app, open) {
  async function openShop() {
    const shop = await open(app.url)
    await expect.poll(shop.toolNames).toEqual(SHOP)
    return shop
  }

  test.each([
    ['/', SHOP],
    ['/checkout', CHECKOUT],
  ])('%s renders isSupported on the server, and hydrates', async (path, tools) => {
    expect(await (await fetch(app.url + path)).text()).toContain('>no agent<')
    const { page, toolNames } = await open(app.url + path)
    await expect.poll(toolNames).toEqual(tools)
    await expect.poll(() => page.textContent('#support')).toBe('supported')
  })

  test('calls are validated, ordered, and on screen when they answer', async () => {
    const { page, agent } = await openShop()
    expect(await agent.callTool('add', { quantity: 0 })).toEqual({
      ...text('Invalid quantity: must be at least 1'),
      isError: true,
    })
    await Promise.all([1, 2, 3].map((quantity) => agent.callTool('add', { quantity })))
    expect(await page.textContent('output')).toBe('6')
  })

  test('the tools follow client navigation, there and back', async () => {
    const { page, agent, toolNames } = await openShop()
    await page.evaluate(() => (window.isSameDocument = true))

    await page.getByRole('link', { name: 'Checkout' }).click()
    await expect.poll(toolNames).toEqual(CHECKOUT)
    expect(await agent.callTool('where')).toEqual(text('checkout'))
    expect(await agent.callTool('pay', { payer: 'card' })).toEqual(text('paid by card'))

    await page.goBack()
    await expect.poll(toolNames).toEqual(SHOP)
    expect(await agent.callTool('where')).toEqual(text('shop'))
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true)
  })

  test("a person's submit runs `execute`, and the router does not take it", async () => {
    const { page, toolNames } = await open(`${app.url}/checkout`)
    await expect.poll(toolNames).toEqual(CHECKOUT)
    await page.fill('[name=payer]', 'cash')
    await page.getByRole('button', { name: 'Pay' }).click()
    await expect.poll(() => page.evaluate(() => window.payers)).toEqual(['cash'])
    expect(page.url()).toBe(`${app.url}/checkout`)
  })

  test('a tool that navigates away answers', async () => {
    const { page, agent, toolNames } = await openShop()
    expect(await agent.callTool('check_out')).toEqual(text('left the shop'))
    await expect.poll(toolNames).toEqual(CHECKOUT)
    expect(page.url()).toBe(`${app.url}/checkout`)
  })
}
