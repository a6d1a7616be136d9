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

const SLOW_LOAD = { timeout: 10_000 }
const textOf = (root) => (root.goto ? root.locator('#app') : root).innerText()
const shows = (page, text) => expect.poll(() => textOf(page)).toContain(text)
const ordersOf = (customer) => get(`/orders?query=${customer}`)

async function startOrder(agent, customer) {
  await agent.waitForTool('start_order', SLOW_LOAD)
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
  expect(await save('Quay 2')).toEqual(failure('has been changed since'))
  expect(await historyOf(order)).toEqual(['Deliver to Quay 2', 'Deliver to Quay 3'])

  // To go back to an address is no repeat.
  await save('Quay 4')
  await save('Quay 2')
  expect(await get(`/orders/${order}`)).toMatchObject({ address: 'Quay 2' })
})

test.each([
  ['after a lost reply and a reload', true],
  ['within a minute of its success', false],
])('an address can be saved again over another tab’s, %s', async (_, isLost) => {
  const { page, agent, order } = await openOrder()
  const save = () => agent.callTool('edit_delivery', { order, address: 'Quay 2', isUrgent: false })
  if (isLost) await onNextWrite(page, loseReply)
  await save()
  await api(`/orders/${order}/changes`, 'POST', { action: 'delivery', address: 'Quay 3' })
  if (isLost) await page.reload()
  await agent.waitForTool('edit_delivery', SLOW_LOAD)
  await agent.callTool('open_order', { order })
  expect(await save()).not.toHaveProperty('isError')
  expect(await get(`/orders/${order}`)).toMatchObject({ address: 'Quay 2' })
})

test('a draft places one order, however it is corrected between its tries', async () => {
  const { page, agent } = await open('/shop/')
  const place = await startOrder(agent, 'Corrected')
  await onNextWrite(page, loseReply)
  expect(await place()).toEqual(failure('may have been saved'))
  await onNextWrite(page, busy)
  expect(await place()).toEqual(failure('The shop is busy. The change may have been saved'))
  expect(await place(3)).toEqual(failure('by an earlier try, with other details'))

  async function rename(customer) {
    await click(page, 'Back')
    await page.getByLabel('Customer').fill(customer)
    await click(page, 'Next')
    await page.getByLabel('Quantity').fill('2')
    await click(page, 'Place order')
  }
  await rename('Corrected Ltd')
  await shows(page.getByRole('dialog'), 'with other details')
  await rename('Corrected')
  await shows(page, 'was saved by an earlier try, and not a second time')
  expect(await ordersOf('Corrected')).toHaveLength(1)
})

test('the same order from a new draft is said to be the earlier one, and another is placed', async () => {
  const { page, agent } = await open('/shop/')
  const place = await startOrder(agent, 'Retry')
  await onNextWrite(page, loseReply)
  await place()
  await agent.callTool('close_dialog')
  await startOrder(agent, 'Retry')
  const { id, notice } = JSON.parse((await place()).content[0].text)
  expect(notice).toBe(`Order ${id} was saved by an earlier try, and not a second time.`)
  expect(await textOf(page)).not.toContain('was placed')

  await agent.callTool('search_orders')
  await startOrder(agent, 'Retry')
  await place(4)
  expect(await ordersOf('Retry')).toMatchObject([{ quantity: 4 }, { id, quantity: 2 }])
})

test('the person can leave a new order whose request hangs, and hears how it ends', async () => {
  const { page, agent } = await open('/shop/', { viewport: { width: 390, height: 720 } })
  await startOrder(agent, 'Hanging')
  const { held } = await holdNextWrite(page)
  await click(page, 'Place order')
  const route = await held
  await click(page, 'Cancel')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await route.abort()
  await shows(page, 'may have been saved. Check before you try again.')

  const covered = await page.locator('.top a, main :is(button, input)').evaluateAll((controls) =>
    controls.filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect()
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.notices')
    }),
  )
  expect(covered).toEqual([])
})

test('a read that fails gives its reason, and a way to try again', async () => {
  const { page, agent, toolNames } = await open('/shop/')
  await agent.waitForTool('start_order', SLOW_LOAD)
  await page.route(/api\/orders\?/, busy)
  await page.getByLabel('Search the orders').fill('Corner')
  await click(page, 'Search')
  await shows(page, 'could not be loaded. The shop is busy.')
  expect(await page.getByLabel('Search the orders').inputValue()).toBe('Corner')
  await page.unroute(/api\/orders\?/)
  await click(page, 'Refresh')

  await page.route(/api\/orders\/1003$/, busy, { times: 1 })
  await page.getByRole('link', { name: 'Corner Books' }).click()
  await click(page, 'Try again')
  await agent.waitForTool('ship_by_post', SLOW_LOAD)

  await page.route(/carriers/, busy)
  expect(JSON.stringify(await agent.callTool('open_order', { order: 1004 }))).toContain(
    'ask_carriers',
  )
  expect(await agent.callTool('ask_carriers', { order: 1004 })).toEqual(failure('busy'))
  await page.unroute(/carriers/)
  await agent.callTool('ask_carriers', { order: 1004 })
  expect(await toolNames()).toContain('ship_by_post')
})

test('an order that a lost request has deleted offers nothing', async () => {
  const { page, agent, toolNames, order } = await openOrder()
  await onNextWrite(page, loseReply)
  const answer = agent.callTool('delete_order', { order })
  await click(page, 'Confirm')
  expect(await answer).toEqual(failure('may have been saved'))
  expect(await toolNames()).toEqual(['open_order', 'read_page', 'search_orders'])
  await shows(page, `There is no order ${order}.`)
})

test('a cancelled call that is run again makes one order', async () => {
  const { page, agent } = await open('/shop/')
  const place = await startOrder(agent, 'Cancelled')
  const { held } = await holdNextWrite(page)
  const cancelling = new AbortController()
  const first = place(2, { signal: cancelling.signal }).catch(() => {})
  const route = await held
  cancelling.abort()
  await first

  // Chromium 150 tells the page of no cancellation, so there this call waits for the first.
  const second = place().catch(() => {})
  await route.continue()
  await second
  await page.getByRole('heading', { name: 'Cancelled' }).waitFor()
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

test('no order ships past an unsaved address in silence', async () => {
  const { page, agent, order } = await openOrder()
  const field = page.getByLabel('Address')
  await field.fill('Never saved')
  await click(page, 'Mark as paid')
  await button(page, 'Ship by freight').click()
  await shows(page, 'an edit that is not saved')
  expect(await agent.callTool('ship_by_freight', { order })).toEqual(failure('not saved'))
  await click(page, 'Undo')
  expect(await field.inputValue()).toBe('Quay 1')

  await field.fill('Too late')
  await api(`/orders/${order}/changes`, 'POST', { action: 'ship', carrier: 'freight' })
  await agent.callTool('open_order', { order })
  await shows(page, 'The address “Too late” was not saved')
  expect(await field.inputValue()).toBe('Quay 1')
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
