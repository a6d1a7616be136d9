// A hidden tab fires timers once a second, so a page that waits for two takes that much longer.
import { callForText, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { offerMarkup } from './markup.js'

useAgent()

test('options that come after two timers are waited for', async () => {
  const { form } = await offerMarkup(`<form>
    <select name="country"><option>no<option>se</select><select name="region"><option>oslo</select>
  </form>`)
  const load = () => (form.region.innerHTML = '<option>lund<option>umea')
  form.country.onchange = () => void setTimeout(() => setTimeout(load, 100), 100)
  expect(await callForText('send', { country: 'se', region: 'umea' })).toBe(
    'country=se&region=umea',
  )
})
