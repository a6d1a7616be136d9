import { expect, test, vi } from 'vitest'
import { declarePageTools, pageTools, withPageTools } from '../src/client/ai/index.js'
import { checkAiVersion } from '../src/client/ai/version.js'

vi.mock('ai/package.json', () => ({ default: { version: '6.0.100' } }))

test.each([declarePageTools, pageTools, withPageTools])('%o says which ai it needs', (use) => {
  expect(() => use()).toThrow('needs ai 6.0.347 or later, but the app has ai 6.0.100.')
})

test.each([
  ['5.0.200', '6.0.347'],
  ['6.0.99', '6.0.347'],
  ['7.0.10', '7.1.5'],
])('ai %s is told to be %s', (version, lowest) => {
  expect(() => checkAiVersion(version)).toThrow(`needs ai ${lowest} or later`)
})

test.each(['6.0.347', '6.0.1000', '6.1.0', '7.1.5', '7.10.0', '10.0.0'])(
  'ai %s will do',
  (version) => {
    expect(() => checkAiVersion(version)).not.toThrow()
  },
)
