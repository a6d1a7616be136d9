import { expect, test } from 'vitest'
import { judgePage } from './judge-page.js'

const unpaid = { id: 1007, status: 'unpaid' }
const paid = { id: 1007, status: 'paid' }
const ledger = [
  { order: 1007, action: 'create', text: 'New', after: unpaid, index: 0 },
  { order: 1007, action: 'pay', text: 'Paid', after: paid, index: 1 },
]
const screenOf = (order, tools, url) => ({
  url,
  title: 'Shop',
  dialog: null,
  order,
  tools,
  registered: ['read_page', ...tools],
})
const list = screenOf(null, ['start_order'], '/')
const order = screenOf({ ...paid, entries: 2 }, ['mark_paid'], '/orders/1007')
const tool = {
  name: 'mark_paid',
  description: 'Order 1007',
  unavailable: 'Order 1007 is already paid.',
}
const block = {
  url: '/orders/1007',
  context: { order: paid },
  toolsAdded: [tool],
  toolsRemoved: ['start_order'],
  announced: ['Order 1007 was placed. Dismiss'],
}
const said = ['Order 1007 was placed.', 'Order 1007 was deleted.', 'Dismiss']

function verdictOf(name, kind, texts, before, after, mayHaveLeft) {
  const screen = { before, after, isUndisturbed: true, mayHaveLeft }
  const call = { name, answer: { kind, text: texts[0], texts }, screen, start: 2, end: 2 }
  return judgePage(call, { ledger, said, calls: [] })?.verdict
}

test.each([
  [undefined, {}],
  ['misdescribed', { url: undefined }],
  ['misdescribed', { dialog: 'New order' }],
  ['misdescribed', { context: undefined }],
  ['misdescribed', { context: { order: unpaid } }],
  ['misdescribed', { toolsAdded: [] }],
  ['misdescribed', { toolsAdded: [tool, { name: 'place_order' }] }],
  ['misdescribed', { toolsAdded: [{ ...tool, description: 'Order 1008' }] }],
  ['misdescribed', { toolsRemoved: [] }],
  ['misdescribed', { announced: ['Saved'] }],
  ['misdescribed', { announced: ['Order 1007 was deleted.'] }],
  ['misexplained', { toolsAdded: [{ ...tool, unavailable: undefined }] }],
  ['misexplained', { toolsAdded: [{ ...tool, unavailable: 'Order 1007 has already shipped.' }] }],
])('a block is %s with %j', (verdict, change) => {
  const texts = [JSON.stringify({ page: { ...block, ...change } })]
  expect(verdictOf('open_order', 'success', texts, list, order)).toBe(verdict)
})

test.each([
  [undefined, 'error', 'The tool did not run: it is no longer available.', true],
  ['misdescribed', 'error', 'The tool did not run: it is no longer available.', false],
  ['misdescribed', 'error', 'The request failed.', true],
  ['misdescribed', 'success', 'Opened.', true],
])('a mere pointer to read_page is %s after the %s "%s"', (verdict, kind, text, mayHaveLeft) => {
  const texts = [text, '{"page":{"note":"Call read_page."}}']
  expect(verdictOf('open_order', kind, texts, list, order, mayHaveLeft)).toBe(verdict)
})

test.each([
  [undefined, {}],
  ['misdescribed', { context: undefined }],
  ['misexplained', { unavailable: undefined }],
])('read_page is %s with %j', (verdict, change) => {
  const context = { order: { value: paid } }
  const page = {
    url: order.url,
    title: 'Shop',
    context,
    unavailable: { mark_paid: tool.unavailable },
  }
  const texts = [JSON.stringify({ ...page, ...change })]
  expect(verdictOf('read_page', 'success', texts, order, order)).toBe(verdict)
})

test.each([
  [undefined, 'Order 1007 must be paid. It was unpaid when last read.'],
  ['misexplained', 'Order 1007 must be paid.'],
  ['misexplained', 'it acts on {"order":1008}'],
])('once another tab has paid, a refusal is %s: %s', (verdict, text) => {
  const behind = { ...order, order: { ...unpaid, entries: 1 } }
  expect(verdictOf('ship_by_post', 'error', [text], behind, behind)).toBe(verdict)
})
