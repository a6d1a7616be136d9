import { callForText, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { h, onErrorCaptured, ref } from 'vue'
import { mount, withSetup, withTool } from './app.js'

useAgent()

test('a call whose render throws into a boundary says that the page failed', async () => {
  const [row, hasFailed] = [ref({ name: 'a' }), ref(false)]
  const Row = withTool({ execute: () => ((row.value = null), 'done') }, () => row.value.name)
  const Boundary = withSetup(
    () => onErrorCaptured(() => ((hasFailed.value = true), false)),
    () => (hasFailed.value ? 'failed' : h(Row)),
  )
  mount(() => [h(Boundary), h(withTool({ name: 'other' }))])
  expect(await callForText('tool')).toMatch(/^The tool may have run.*the page failed.*done$/)
  expect(await callForText('other')).toBe('done')
})
