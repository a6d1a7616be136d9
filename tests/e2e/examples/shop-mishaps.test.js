// The shop when replies are lost or late, and when two people edit one order.
import { expect, test } from 'vitest'
import {
  busy,
  button,
  click,
  failReads,
  failure,
  holdNextWrite,
  loseReply,
  onNextWrite,
  useShop,
} from '../../support/shop.js'

const { api, get, historyOf, open, openOrder } = useShop()

const textOf = (page) => page.locator('#app').innerText()
const shows = (page, text) => expect.poll(() => textOf(page)).toContain(text)
const ordersOf = (customer) => get(`/orders?query=${customer}`)

async function startOrder(agent, customer) {
  await agent.waitForTool('start_order')
  await agent.callTool('start_order')
  await agent.callTool('enter_customer', { customer, address: 'Quay 1' })
  return (quantity = 2, options) =>
    agent.callTool('place_order', { customer, product: 'Monstera', quantity }, options)
}

test('no tab undoes an edit that it has not seen', async () => {
  const { page, agent, order } = await openOrder()
  const otherTab = (address) =>
    api(`/orders/${order}/changes`, 'POST', { action: 'delivery', address })
  const field = page.getByLabel('Address')
  async function save(entry) {
    await click(page, 'Save')
    await shows(page, entry)
  }

  // A field that was edited and saved follows the server again.
  await field.fill('Quay 2 ')
  await save('Deliver to Quay 2')
  await otherTab('Quay 3')
  await agent.callTool('open_order', { order })
  expect(await field.inputValue()).toBe('Quay 3')

  await otherTab('Quay 4')
  await page.getByLabel('Urgent').check()
  await save('changed meanwhile')
  await expect.poll(() => field.inputValue()).toBe('Quay 4')
  await save('Deliver urgently to Quay 4')

  await otherTab('Quay 5')
  const stale = { order, address: 'Quay 4', isUrgent: false }
  expect(await agent.callTool('edit_delivery', stale)).toEqual(failure('changed meanwhile'))

  await otherTab('Quay 6')
  // Nor does an address that was typed before the page heard of the other.
  await field.fill('Quay 7')
  await agent.callTool('open_order', { order })
  await save('changed meanwhile, to “Deliver urgently to Quay 6”')
  await shows(page, 'The saved address is Quay 6')
  expect(await field.inputValue()).toBe('Quay 7')
  expect(await get(`/orders/${order}`)).toMatchObject({ address: 'Quay 6', isUrgent: true })
  await save('Deliver to Quay 7')
})

test('a refresh leaves alone a field that was typed in, even if it holds its old value again', async () => {
  const { page, agent, order } = await openOrder()
  const field = page.getByLabel('Address')
  await field.fill('Quay 2')
  await field.fill('Quay 1')
  await api(`/orders/${order}/changes`, 'POST', { action: 'delivery', address: 'Quay 3' })
  await agent.callTool('open_order', { order })
  expect(await field.inputValue()).toBe('Quay 1')

  await click(page, 'Save')
  await shows(page, 'changed meanwhile')
  await expect.poll(() => field.inputValue()).toBe('Quay 3')
})

test('a second try at an address does not undo what another tab has saved since the first', async () => {
  const { page, agent, order } = await openOrder()
  const save = (address) => agent.callTool('edit_delivery', { order, address, isUrgent: false })
  await onNextWrite(page, loseReply)
  await save('Quay 2')
  await api(`/orders/${order}/changes`, 'POST', { action: 'delivery', address: 'Quay 3' })
  await agent.callTool('open_order', { order })
  await save('Quay 2')
  expect(await historyOf(order)).toEqual(['Deliver to Quay 2', 'Deliver to Quay 3'])

  // To go back to an address is no repeat.
  await save('Quay 4')
  await save('Quay 2')
  expect(await get(`/orders/${order}`)).toMatchObject({ address: 'Quay 2' })
})

test('each try after a lost reply is the same order, even from a new form', async () => {
  const { page, agent } = await open('/shop/')
  const place = await startOrder(agent, 'Retry')
  await onNextWrite(page, loseReply)
  expect(await place()).toEqual(failure('may have been saved'))
  await onNextWrite(page, busy)
  expect(await place()).toEqual(failure('busy'))
  await agent.callTool('close_dialog')
  await startOrder(agent, 'Retry')
  const { id } = JSON.parse((await place()).content[0].text)
  expect(await ordersOf('Retry')).toMatchObject([{ id }])

  // An agent that cancelled has not heard that success. Other details are no retry.
  await agent.callTool('search_orders')
  await startOrder(agent, 'Retry')
  expect(await place()).toEqual(failure('The same was saved'))
  await onNextWrite(page, loseReply)
  await place(4)
  expect(await place(3)).toEqual(failure(`An earlier try placed order ${id + 1}`))
  expect(await ordersOf('Retry')).toMatchObject([{ quantity: 4 }, { quantity: 2 }])
})

test('during a save the form stays open, and a cancelled call that is run again makes one order', async () => {
  const { page, agent, toolNames } = await open('/shop/')
  const place = await startOrder(agent, 'Cancelled')
  const { held } = await holdNextWrite(page)
  const cancelling = new AbortController()
  const first = place(2, { signal: cancelling.signal }).catch(() => {})
  const route = await held
  await expect.poll(toolNames).not.toContain('close_dialog')
  await page.keyboard.press('Escape')
  cancelling.abort()
  await first

  // Chromium 150 tells the page of no cancellation, so there this call waits for the first.
  const second = place().catch(() => {})
  await route.continue()
  await second
  await shows(page, 'was placed')
  expect(await ordersOf('Cancelled')).toHaveLength(1)
})

test('when reads fail, the page and the answers still say what a write did', async () => {
  const { page, agent } = await open('/shop/')
  const place = await startOrder(agent, 'Unread')
  await failReads(page)
  const { id: order } = JSON.parse((await place()).content[0].text)
  await shows(page, `Order ${order} was placed.`)

  await onNextWrite(page, loseReply)
  expect(await agent.callTool('mark_paid', { order })).toEqual(failure('may have been saved'))
  await shows(page, 'This page may be out of date')
  expect(await agent.callTool('ship_by_post', { order })).not.toHaveProperty('isError')
  expect(await page.locator('main .badge').textContent()).toBe('shipped')
  expect(await textOf(page)).not.toContain('out of date')
})

test('a note that is tried again is added once, and none is lost in silence', async () => {
  const { page, agent, order } = await openOrder()
  await onNextWrite(page, loseReply)
  await agent.callTool('add_note', { order, text: 'Once' })
  await agent.callTool('add_note', { order, text: 'Once' })
  expect(await historyOf(order)).toEqual(['Once'])

  const note = page.getByLabel('Note', { exact: true })
  for (const [text, end, shown] of [
    ['Saved', (route) => route.continue(), 'Once\nSaved'],
    ['Failed', busy, 'The note was: “Failed”'],
  ]) {
    const { held } = await holdNextWrite(page)
    await note.fill(text)
    await note.press('Enter')
    const route = await held
    await note.fill('Second')
    await end(route)
    await shows(page, shown)
    expect(await note.inputValue()).toBe('Second')
  }
})

test('a write that ends after the person has left still shows', async () => {
  const { page, order } = await openOrder()
  const row = page.locator(`.orders a[href$="/${order}"]`)
  async function leaveDuring(press) {
    const { held } = await holdNextWrite(page)
    await press()
    const route = await held
    await page.getByRole('link', { name: '← Orders' }).click()
    await row.waitFor()
    return route
  }

  await page.getByLabel('Address').fill('Quay 8')
  await busy(await leaveDuring(() => click(page, 'Save')))
  await shows(page, `order ${order} to Quay 8: The shop is busy`)

  await row.click()
  await click(page, 'Delete')
  await page.goBack()
  await page.getByRole('dialog').waitFor({ state: 'detached' })

  await row.click()
  await click(page, 'Delete')
  await (await leaveDuring(() => click(page, 'Confirm'))).continue()
  await expect.poll(() => row.count()).toBe(0)
})

test('a shipped order shows the address that it went to', async () => {
  const { page, agent, order } = await openOrder()
  await page.getByLabel('Address').fill('Never saved')
  await click(page, 'Mark as paid')
  await button(page, 'Ship by freight').click()
  await expect.poll(() => page.getByLabel('Address').inputValue()).toBe('Quay 1')
  expect(await agent.callTool('mark_paid', { order })).toEqual(failure('already shipped'))
})

test('tools that navigate are not read-only, and the person reads no words for agents', async () => {
  const { page, agent, order } = await openOrder()
  const reads = (await agent.listTools()).filter((tool) => tool.annotations?.readOnlyHint)
  expect(reads).toMatchObject([{ name: 'read_page' }])
  const answer = agent.callTool('delete_order', { order, comment: 'Twice' })
  await click(page, 'Cancel')
  expect(await answer).toMatchObject({ isError: true })
  await shows(page, 'failed\n\ncomment: Twice')
})

test.each([
  ['#1003', [1003]],
  ['cafe', [1006, 1001]],
  [' CAFÉ  shipped', [1001]],
])('a search for "%s" finds %j', async (query, ids) => {
  const found = await get(`/orders?${new URLSearchParams({ query })}`)
  expect(found.map(({ id }) => id)).toEqual(ids)
})
