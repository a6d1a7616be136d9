import { expect, test } from 'vitest'
import { judge } from './judge.js'

const entry = { order: 7, action: 'delete', text: 'Deleted: [1.1]' }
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
  // The shop's own doubt is no excuse where it got a reply.
  ['denied', DOUBT, {}],
])('a write is %s: %j, given %j', (verdict, answer, facts) => {
  const call = { mark: '[1.1]', meant: entry, answer }
  expect(judge(call, { ledger: [entry], lostReplies: [], consents, ...facts })).toBe(verdict)
})

test.each([
  ['shown', [6, 7]],
  ['shown', [6]],
  ['misread', [7]],
  ['misread', [6, 7, 8]],
])('a search for orders 6 and 7, of which 7 gets deleted, is %s if it gives %j', (verdict, ids) => {
  const answer = { kind: 'success', text: JSON.stringify(ids.map((id) => ({ id }))) }
  expect(judge({ finds: [6, 7], answer }, { ledger: [entry] })).toBe(verdict)
})
