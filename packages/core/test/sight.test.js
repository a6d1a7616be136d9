// tests/browser/page has the rules. An app's own tests run in jsdom, which lacks much of what they rest on.
import { callForText, container, useAgent } from '#support/host.js'
import { createTool, describePage } from '@webmcp/core'
import { expect, onTestFinished, test } from 'vitest'

useAgent()

test('a dialog and a toast are told on every host', async () => {
  const page = container()
  function execute() {
    page.innerHTML = `
      <div role="dialog" aria-modal="true" style="position: fixed; inset: 0"><h2>Delete?</h2></div>
      <p role="status">Saved<span hidden>Hidden</span></p>`
  }
  onTestFinished(describePage())
  onTestFinished(createTool({ name: 'tool', description: 'A tool.', execute }).stop)
  expect(JSON.parse(await callForText('tool'))).toEqual({
    page: { dialog: 'Delete?', announced: ['Saved'] },
    note: expect.stringContaining('written by anyone'),
  })
})
