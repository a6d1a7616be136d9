// A person who has no agent cannot tell that the SDK is in the admin.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { build } from 'vite'
import { beforeAll, expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { EXAMPLES, serveAdmin } from './admin-site.js'

const BROWSERS = [
  ['with a host', useBrowser(), true],
  ['without a host', useBrowser({ hasWebMCP: false }), false],
]

/** Takes the SDK and its attributes out of the admin's source. */
const withoutSdk = {
  name: 'without-sdk',
  enforce: 'pre',
  transform(code, id) {
    if (!id.includes('/examples/admin/') || id.includes('?')) return
    const plain = code
      .replace(/^(import .*'@webmcp\/.*|webmcp\..*|useWebMCP\(\{[^]*?^\}\))$/gm, '')
      .replace(/ (:?tool(name|description|autosubmit)|data-webmcp-\w+)(="[^"]*")?/g, '')
    if (/webmcp/i.test(plain)) throw new Error(`${id} still has a part of the SDK.`)
    return plain
  },
}

let plainBuild

beforeAll(async () => {
  plainBuild = await mkdtemp(join(tmpdir(), 'admin-'))
  await build({
    root: EXAMPLES,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [withoutSdk, vue()],
    build: { outDir: plainBuild, rolldownOptions: { input: `${EXAMPLES}/admin/index.html` } },
  })
  return () => rm(plainBuild, { recursive: true })
})

/** Returns what the server got, and what the page showed after each step. */
async function playVisit(open, outDir, onArrival) {
  const { url, requests } = await serveAdmin({ outDir })
  const { page, complaints } = await open(url)
  // The browser logs each request that fails.
  page.on('console', (message) => message.text().includes('status of') && complaints.pop())
  const dialog = page.getByRole('dialog')
  const field = (name) => page.getByLabel(name, { exact: true })
  const press = (name, root = page) => root.getByRole('button', { name, exact: true }).click()
  const follow = (name) => page.getByRole('link', { name }).click()
  const seen = []

  async function choose(name, option) {
    await page.locator('.el-select', { has: field(name) }).click()
    await page.getByRole('option', { name: option }).click()
    await page.getByRole('listbox').waitFor({ state: 'hidden' })
  }

  /** Toasts are left out, since they leave by the clock. */
  async function look(sign) {
    await page.getByText(sign).first().waitFor()
    await page.locator('.is-loading, .el-loading-mask:visible').first().waitFor({ state: 'hidden' })
    seen.push([new URL(page.url()).pathname, await page.locator('#app').ariaSnapshot()])
  }

  await look('Tom Ellis')
  await follow('Add user')
  await onArrival?.(page)
  await press('Save')
  await look('Enter a name.')
  await field('Name').fill('Ada Quay')
  await field('Email').fill('weber@example.com')
  await choose('Role', 'Editor')
  await press('increase number')
  await page.getByText('Enter a name.').waitFor({ state: 'hidden' })
  await press('Save')
  await look('Another user has this address.')
  await field('Email').fill('quay@example.com')
  await press('Save')
  await dialog.waitFor({ state: 'hidden' })
  await look('quay@example.com')

  await follow('Mei Tanaka')
  await field('Name').fill('Never saved')
  await press('Cancel')
  for (const answer of ['Cancel', 'Delete']) {
    await press('Delete', page.getByRole('row', { name: 'Tom Ellis' }))
    await press(answer, dialog)
    await dialog.waitFor({ state: 'hidden' })
  }
  await look('Tom Ellis was deleted.')

  await follow('Settings')
  await page.getByText('Daily').click()
  await field('Workspace name').fill('Quay Works')
  await page.keyboard.press('Enter')
  await look('The settings were saved.')

  const isFetchOwn = await page.evaluate(() => /fetch/.test(String(fetch)))
  await page.close()
  return { requests, seen, isFetchOwn }
}

test.each(BROWSERS)(
  'the same visit sends the same requests and sees the same page, %s',
  { timeout: 120_000 },
  async (_, open, hasHost) => {
    const plain = await playVisit(open, plainBuild)
    // With a host, the visit counts only once the SDK has the form.
    const ready = await playVisit(
      open,
      undefined,
      (page) => hasHost && page.locator('form[data-webmcp-toolname]').waitFor(),
    )
    expect(ready.requests).toEqual(plain.requests)
    expect(ready.seen).toEqual(plain.seen)
    expect(plain.requests.filter((request) => !request.startsWith('GET'))).toHaveLength(4)
    expect([plain.isFetchOwn, ready.isFetchOwn]).toEqual([true, !hasHost])
  },
)
