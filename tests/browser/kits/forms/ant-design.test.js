import { textOf, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { antDesign } from './apps/ant-design.jsx'
import { offerKit, testKit, testOwnRule } from './as-it-is.js'

useAgent()

testKit('Ant Design', antDesign)
testKit('Ant Design in a dialog', antDesign, { inDialog: true })
testKit('Ant Design under react-hook-form', antDesign, { hookForm: true })

test('a day that the picker disables is refused, though its field shows the text', async () => {
  const { send, saved, model } = await offerKit(antDesign)
  expect(textOf(await send({ start: '2020-01-01' }))).toMatch(/did not run[^]*\nstart: /)
  expect([saved, model().start]).toEqual([[], '2030-01-15'])
})

testOwnRule('Ant Design', antDesign)
