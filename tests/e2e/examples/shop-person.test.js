// A person walks the shop, by keyboard and by touch.
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { button, NEW_ORDER, useShop } from '../../support/shop.js'

const { api, historyOf, open } = useShop()

const orderOn = (page) => page.url().split('/').at(-1)
const heading = (page, name) => page.getByRole('heading', { name }).first().waitFor()
const hasFocus = (locator) => locator.evaluate((node) => node.matches(':focus'))

async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }))
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true)
}

test('by keyboard alone, with the inspector open', async () => {
  const { page } = await open('/shop/', { viewport: { width: 1280, height: 720 } })
  const { keyboard } = page
  async function tabTo(locator, key = 'Tab') {
    await expect.poll(() => locator.isEnabled()).toBe(true)
    for (let presses = 0; !(await hasFocus(locator)); presses++) {
      expect(presses, `Tab never reached ${locator}`).toBeLessThan(12)
      await keyboard.press(key)
    }
  }
  const press = (name, key) => tabTo(button(page, name), key).then(() => keyboard.press('Enter'))
  const type = (label, text, key) =>
    tabTo(page.getByLabel(label), key).then(() => keyboard.insertText(text))
  async function expectFocusToStay(name, result) {
    await page.getByText(result, { exact: true }).first().waitFor()
    await page.evaluate(() => new Promise(requestAnimationFrame))
    expect(await hasFocus(button(page, name))).toBe(true)
  }

  await press('New order')
  await heading(page, 'New order')
  await keyboard.press('Escape')
  await expect.poll(() => hasFocus(button(page, 'New order'))).toBe(true)
  await expectAccessible(page)

  await keyboard.press('Enter')
  await type('Customer', 'Keys')
  await keyboard.press('Enter')
  await page.getByRole('alert').waitFor()
  await expectAccessible(page)
  await type('Address', 'Quay 1')
  await keyboard.press('Enter')
  await tabTo(page.getByLabel('Product'))
  await keyboard.press('o')
  await type('Quantity', '99')
  await press('Back')
  await press('Next')
  await press('Place order')
  await heading(page, 'Keys')
  const lines = (node) =>
    node.getBoundingClientRect().height / parseFloat(getComputedStyle(node).lineHeight)
  expect(await page.getByText('€8,811.00').evaluate(lines)).toBe(1)

  await press('Delete')
  await press('Cancel')
  await expect.poll(() => hasFocus(button(page, 'Delete'))).toBe(true)
  await press('Mark as paid')
  await expectFocusToStay('Mark as paid', 'paid')
  await type('Address', 'Quay 2')
  await press('Save')
  await expectFocusToStay('Save', 'Deliver to Quay 2')
  await type('Note', 'Ring twice')
  await keyboard.press('Enter')
  await press('Ship by freight', 'Shift+Tab')
  await expectFocusToStay('Ship by freight', 'Shipped by freight')
  expect(await historyOf(orderOn(page))).toEqual([
    'Paid',
    'Deliver to Quay 2',
    'Ring twice',
    'Shipped by freight',
  ])
  await expectAccessible(page)
})

test('by touch at 390 by 720, in the dark', async () => {
  for (let count = 0; count < 12; count++) await api('/orders', 'POST', NEW_ORDER)
  const viewport = { width: 390, height: 720 }
  const { page } = await open('/shop/', {
    viewport,
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  })
  const tap = (name) => button(page, name).tap()
  const rows = page.locator('.orders a')

  await page.getByRole('link', { name: 'Corner Books' }).tap()
  await heading(page, 'Order 1003')
  expect(await page.evaluate(() => scrollY)).toBe(0)
  await page.getByLabel('Urgent').tap()
  await tap('Save')
  await page.getByText('Deliver urgently').waitFor()
  await expectAccessible(page)

  await page.getByRole('link', { name: '← Orders' }).tap()
  await page.getByLabel('Search the orders').fill('urgent')
  await tap('Search')
  await expect.poll(() => rows.count()).toBe(1)
  await rows.tap()
  await button(page, 'Delete').dblclick()
  await expectAccessible(page)
  await tap('Confirm')
  await page.getByText('No order matches.').waitFor()
  expect(await page.getByLabel('Search the orders').inputValue()).toBe('urgent')

  await tap('Dismiss')
  await button(page, 'New order').dblclick()
  await page.getByLabel('Customer').fill('Thumbs')
  await page.getByLabel('Address').fill('Quay 1')
  await button(page, 'Next').dblclick()
  await page.touchscreen.tap(5, 5)
  await expectAccessible(page)
  await tap('Place order')
  await heading(page, 'Thumbs')

  await page.goto(new URL('abc', page.url()).href)
  await heading(page, 'Page not found')
})
