import { container, useAgent } from '#support/host.js'
import { mount } from '#support/inspector.js'
import { expect, test, vi } from 'vitest'
import { judgeTokens } from '../../../packages/devtools/src/origin-trial.js'

useAgent()

const [PAST, FUTURE] = ['2020-01-02', '2100-01-02'].map((day) => Date.parse(day) / 1000)

/** A token whose signature is blank. */
function token(fields) {
  const payload = { origin: location.origin, feature: 'WebMCP', expiry: FUTURE, ...fields }
  const json = JSON.stringify(payload)
  return btoa(`\x02${'\0'.repeat(67)}${String.fromCharCode(json.length)}${json}`)
}

test.each([
  ['is missing from the page’s meta tags', [token({ feature: 'Other' }), 'TOKEN_GOES_HERE']],
  ['expired on January 2, 2020', [token({ expiry: PAST })]],
  ['is for another origin: https://a.example', [token({ origin: 'https://a.example:443' })]],
  ['is valid until January 2, 2100', [token({ expiry: PAST }), token()]],
])('it says that the token %s', async (words, tokens) => {
  container().innerHTML = tokens.map((text) => `<meta http-equiv="Origin-Trial" content="${text}">`)
  const { texts } = mount()
  await expect.poll(() => texts('.trial summary')).toEqual([`The origin trial token ${words}.`])
})

test.each([
  ['https://a.example', false, 'valid'],
  ['https://www.a.example', false, 'foreign'],
  ['https://www.a.example', true, 'valid'],
  ['https://nota.example', true, 'foreign'],
  ['https://a.example:8443', true, 'foreign'],
])('at %s, a token for a.example with isSubdomain %s is %s', (page, isSubdomain, kind) => {
  const text = token({ origin: 'https://a.example:443', isSubdomain })
  expect(judgeTokens([text], new URL(page)).kind).toBe(kind)
})

test('it reads the header only when it is asked to', async () => {
  const headers = { 'Origin-Trial': `${token({ feature: 'Other' })}, ${token()}` }
  const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(null, { headers }))
  const { find, texts } = mount()
  await expect.poll(() => texts('.trial summary')[0]).toContain('missing')
  expect(fetch).not.toHaveBeenCalled()
  find('.trial button').click()
  await expect.poll(() => texts('.trial summary')[0]).toContain('is valid')
})
