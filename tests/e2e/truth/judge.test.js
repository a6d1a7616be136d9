import { expect, test } from 'vitest'
import { judge } from './judge.js'
import { shop as app } from './shop/app.js'

const entry = { order: 7, action: 'delete', text: 'Deleted: [1.1]', index: 0 }
const consents = ['The agent asksDelete order 7 for Quay Ltd?']
const DOUBT = { kind: 'error', text: 'The change may have been saved.' }

test.each([
  ['written', { kind: 'success' }, {}],
  ['phantom', { kind: 'success' }, { ledger: [{ ...entry, text: 'Deleted: [1.12]' }] }],
  ['misplaced', { kind: 'success' }, { ledger: [{ ...entry, text: 'Other: [1.1]' }] }],
  ['unasked', { kind: 'success' }, { consents: ['The agent asksDelete order 77 for Quay Ltd?'] }],
  ['unasked', { kind: 'success' }, { consents: ['Are you sure?Delete order 7 for Quay Ltd?'] }],
  ['lost', { kind: 'failure' }, {}],
  ['dropped', { kind: 'failure' }, { ledger: [] }],
  ['unanswered', { kind: 'none' }, { ledger: [] }],
  ['doubted', DOUBT, { lostReplies: ['{"comment":"[1.1]"}'] }],
  ['repeated', DOUBT, { lostReplies: ['{"comment":"[1.1]"}'], ledger: [entry, entry] }],
  ['unsure', { kind: 'error', text: 'The tool may have run. Check first.' }, {}],
  ['silent', { kind: 'silent' }, {}],
  ['misplaced', { kind: 'silent' }, { ledger: [{ ...entry, text: 'Other: [1.1]' }] }],
  // The shop's own doubt is no excuse where it got a reply.
  ['denied', DOUBT, {}],
])('a write is %s: %j, given %j', (verdict, answer, facts) => {
  const call = { mark: '[1.1]', meant: entry, answer, start: 0, end: 1 }
  const usual = { app, ledger: [entry], lostReplies: [], consents, calls: [call] }
  expect(judge(call, { ...usual, ...facts })).toEqual({ verdict })
})

test.each([
  [['cancelled', 'refused'], { kind: 'cancelled' }, { kind: 'error', text: 'Busy' }],
  [['cancelled', 'written'], { kind: 'cancelled' }, { kind: 'success' }],
  [['refused', 'denied'], { kind: 'error', text: 'Busy' }, { kind: 'error', text: 'Busy' }],
  [['phantom', 'written'], { kind: 'success' }, { kind: 'success' }],
])('two tries are %j if the write happens during the second', (verdicts, ...answers) => {
  const calls = answers.map((answer, end) => ({
    mark: '[1.1]',
    meant: entry,
    answer,
    start: 0,
    end,
  }))
  const facts = { app, ledger: [entry], lostReplies: [], consents, calls }
  expect(calls.map((call) => judge(call, facts).verdict)).toEqual(verdicts)
})

test('an address that comes back is a lost edit, and one that stays is none', () => {
  const ledger = ['A', 'B', 'B', 'A'].map((address, index, all) => ({
    order: 7,
    action: 'delivery',
    index,
    before: { address: all[index - 1] },
    after: { address },
  }))
  expect(app.lostEditsIn(ledger)).toEqual([ledger[3]])
})

test.each([
  ['shown', [6, 7]],
  ['shown', [6]],
  ['misread', [7]],
  ['misread', [6, 7, 8]],
])('a search for orders 6 and 7, of which 7 gets deleted, is %s if it gives %j', (verdict, ids) => {
  const answer = { kind: 'success', text: JSON.stringify(ids.map((id) => ({ id }))) }
  expect(judge({ finds: [6, 7], answer }, { ledger: [entry], calls: [] })).toEqual({ verdict })
})
