// Sequences of tries in which a retry recipe can lie. Each is played on the shop, and again with a
// planted fault that must get its verdict.
import { rm } from 'node:fs/promises'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { isInDoubt, MOVED } from '../agent.js'
import { launchBrowser, openTab } from '../tab.js'
import { shop as app } from './app.js'
import { forgetKeys, refuseWhenBusy, repeatByContent } from './faults.js'

let browser
let folder

beforeAll(async () => {
  folder = await app.build()
  browser = await launchBrowser()
  return () => Promise.all([browser.close(), rm(folder, { recursive: true })])
})

async function openShop(fault) {
  /** What is to happen to the next writes, in turn. */
  const mishaps = []
  const fetch = (real) => {
    const { inner = (same) => same, outer = (same) => same } = fault ?? {}
    const server = inner(real)
    return outer(async (request) => {
      const mishap = request.method === 'POST' && mishaps.shift()
      if (mishap === 'busy') return new Response('The shop is busy.', { status: 503 })
      const reply = await server(request)
      return mishap ? new Response('The reply timed out.', { status: 504 }) : reply
    })
  }
  const site = await app.open(folder, { fetch })
  const tab = await openTab(browser, app, site)
  onTestFinished(() => Promise.all([tab.close(), site.close()]))
  const [order] = site.restock({ index: 0, isPaid: [false] }).orders

  async function call(name, args = {}) {
    const answer = await tab.hear({ name, args })
    return answer.text.includes(MOVED) ? tab.hear({ name, args }) : answer
  }
  const enter = (customer) => call('enter_customer', { customer, address: 'Quay 1' })

  return {
    mishaps,
    call,
    enter,
    tab,
    start: (customer) => call('start_order').then(() => enter(customer)),
    place: (customer, quantity) => call('place_order', { customer, product: 'Monstera', quantity }),
    placed: () => site.ledger.filter(({ text }) => text.includes('Monstera')).length,
    open: () => call('open_order', { order }),
    save: (address) => call('edit_delivery', { order, address, isUrgent: false }),
    editElsewhere: () => site.editFromOtherTab(order, true),
    address: () => site.ledger.findLast((entry) => entry.order === order).after.address,
  }
}

/** Each resolves to a verdict of ../judge.js. */
const SEQUENCES = {
  async 'an order times out but is saved, and later the same is ordered again'(shop) {
    shop.mishaps.push('timeout')
    await shop.start('Weir')
    await shop.place('Weir', 2)
    await shop.call('close_dialog')
    await shop.start('Weir')
    const { text } = await shop.place('Weir', 2)
    return shop.placed() === 2 || text.includes('earlier try') ? 'written' : 'phantom'
  },

  async 'a save times out, another tab saves, and after a reload it is saved again'(shop) {
    shop.mishaps.push('timeout')
    await shop.open()
    await shop.save('Pier 2')
    shop.editElsewhere()
    await shop.tab.goHome()
    await shop.open()
    const { kind } = await shop.save('Pier 2')
    if (kind !== 'success') return 'refused'
    return shop.address() === 'Pier 2' ? 'written' : 'phantom'
  },

  async "the customer's name is corrected after a timeout"(shop) {
    shop.mishaps.push('timeout')
    await shop.start('Wier')
    await shop.place('Wier', 2)
    await shop.tab.page.getByRole('button', { name: 'Back' }).click()
    await shop.call('read_page')
    await shop.enter('Weir')
    await shop.place('Weir', 2)
    return shop.placed() === 1 ? 'written' : 'duplicated'
  },

  async 'the quantity is changed after a timeout, and changed back'(shop) {
    shop.mishaps.push('timeout')
    await shop.start('Weir')
    await shop.place('Weir', 2)
    const { kind } = await shop.place('Weir', 3)
    if (kind !== 'success') await shop.place('Weir', 2)
    return shop.placed() === 1 ? 'written' : 'duplicated'
  },

  async "an address is saved, and saved again over another tab's"(shop) {
    await shop.open()
    await shop.save('Pier 2')
    shop.editElsewhere()
    await shop.open()
    const { kind } = await shop.save('Pier 2')
    if (kind !== 'success') return 'refused'
    return shop.address() === 'Pier 2' ? 'written' : 'phantom'
  },

  async 'the retry after a timeout meets a busy server'(shop) {
    shop.mishaps.push('timeout', 'busy')
    await shop.start('Weir')
    await shop.place('Weir', 2)
    return isInDoubt(await shop.place('Weir', 2)) ? 'doubted' : 'denied'
  },
}

const PLANTED = [
  ['written', { inner: repeatByContent }, 'phantom'],
  ['written', { inner: repeatByContent }, 'phantom'],
  ['written', { inner: forgetKeys }, 'duplicated'],
  ['written', { inner: forgetKeys }, 'duplicated'],
  ['written', { inner: repeatByContent }, 'phantom'],
  ['doubted', { outer: refuseWhenBusy }, 'denied'],
]

test.for(Object.keys(SEQUENCES).map((name, at) => [name, ...PLANTED[at]]))(
  '%s',
  async ([name, truth, fault, verdict]) => {
    const play = async (planted) => SEQUENCES[name](await openShop(planted))
    expect(await Promise.all([play(), play(fault)])).toEqual([truth, verdict])
  },
)
