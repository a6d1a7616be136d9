// A file of its own, since the first client on a page loads the lazy entry for good.
import { container } from '#support/host.js'
import { replaceHost } from '#support/hostless.js'
import { createClient } from '@webmcp/core/client'
import { describePage, offerForms } from '@webmcp/core/lazy'
import { expect, onTestFinished, test } from 'vitest'

test('a password that was revealed before offerForms had loaded stays private', async () => {
  replaceHost()
  onTestFinished(describePage())
  onTestFinished(offerForms())
  const parent = container()
  parent.innerHTML = `<form toolname="log_in" tooldescription="Logs in.">
    <input name="a" value="Ada"><input name="b" type="password" value="hunter2"></form>`
  await new Promise((resolve) => setTimeout(resolve))
  // As `v-if` and `v-else` do.
  parent.querySelector('[name=b]').outerHTML = '<input name="b" value="hunter2">'

  const client = createClient()
  const read = async () => JSON.stringify(await client.callTool('read_page', {}))
  await expect.poll(read).toContain('Ada')
  expect(await read()).not.toContain('hunter2')
})
