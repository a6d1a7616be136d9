// Django's admin, from Debian's python3-django, with one template added. Only the matrix runs this.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import getPort from 'get-port'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ROOT } from '../../support/pages.js'
import { read, useTabs } from '../page-loads/site.js'

const SITE = `${import.meta.dirname}/site`
/** Debian's package is for the system's Python. */
const PYTHON = process.env.PYTHON_PATH ?? '/usr/bin/python3'

async function serveDjango({ hasSdk = true } = {}) {
  const port = await getPort()
  const folder = mkdtempSync(join(tmpdir(), 'django-'))
  const sdk = hasSdk ? [`${ROOT}packages/core/dist/browser`] : []
  const server = execa(PYTHON, ['-B', `${SITE}/serve.py`, String(port), folder, ...sdk], {
    reject: false,
  })
  onTestFinished(async () => {
    server.kill()
    await server
    rmSync(folder, { recursive: true })
  })
  const url = `http://localhost:${port}`
  const records = async () => (await fetch(`http://127.0.0.1:${port}/records`)).json()
  const failed = server.then(({ stderr }) => Promise.reject(new Error(`Django ended: ${stderr}`)))
  await Promise.race([failed, vi.waitFor(records, { timeout: 60_000 })])
  return { url, records }
}

describe.runIf(process.env.MATRIX)("Django's admin", { timeout: 120_000 }, () => {
  const openTab = useTabs()

  async function openAdmin(options) {
    const { url, records } = await serveDjango(options)
    const { page, agent } = await openTab(`${url}/admin/stock/product/`)
    await page.fill('[name=username]', 'admin')
    await page.fill('[name=password]', 'admin')
    await page.click('[type=submit]')
    await page.waitForURL('**/stock/product/')
    async function call(name, args) {
      await agent.waitForTool(name)
      return read(await agent.callTool(name, args))
    }
    return { page, agent, call, records, products: async () => (await records()).products }
  }

  const told = (words) => ({ isError: false, page: { messages: [expect.stringContaining(words)] } })

  test('an agent searches, adds, edits and deletes', async () => {
    const { page, call, products } = await openAdmin()
    expect((await call('search', { q: 'ivy' })).page.url).toBe('/admin/stock/product/?q=ivy')
    expect(await page.locator('#result_list tbody th').allTextContents()).toEqual(['Ivy'])

    await call('open_link', { link: 'Add product' })
    const before = await products()
    expect(await call('save', { name: 'Fern' })).toMatchObject({
      isError: true,
      page: { status: 200, errors: { name: 'Product with this Name already exists.' } },
    })
    expect(await products()).toEqual(before)

    const row = { 'variant_set-0-size': 'S', 'variant_set-0-price': 9.5 }
    const moss = { name: 'Moss', stock: 3, tags: ['Indoor', 'Shade'] }
    expect(await call('save', { ...moss, ...row })).toMatchObject(told('was added successfully'))
    expect((await products()).Moss).toEqual({ stock: 3, tags: moss.tags, variants: ['S 9.50'] })

    await call('search', { q: '' })
    await call('open_link', { link: 'Moss' })
    expect(await call('save', { stock: 5 })).toMatchObject(told('was changed successfully'))
    expect((await products()).Moss).toEqual({ stock: 5, tags: moss.tags, variants: ['S 9.50'] })
    await call('open_link', { link: 'Moss' })
    await call('save', { tags: ['Outdoor', 'Shade'], 'variant_set-0-price': 12 })
    expect((await products()).Moss).toMatchObject({
      tags: ['Outdoor', 'Shade'],
      variants: ['S 12.00'],
    })

    await call('open_link', { link: 'Moss' })
    await call('open_link', { link: 'Delete' })
    const deleted = call('delete')
    await page.waitForSelector('[data-webmcp-active]')
    expect(await products()).toHaveProperty('Moss')
    await page.click('#content [type=submit]')
    expect(await deleted).toMatchObject(told('was deleted successfully'))
    expect(await products()).toEqual(before)
  })

  test('an agent tells the rows of the editable list apart', async () => {
    const { agent, call, products } = await openAdmin()
    const { properties } = (await agent.waitForTool('save_list')).inputSchema
    const keys = Object.keys(properties).filter((key) =>
      /Ivy.*Stock/i.test(properties[key].description),
    )
    expect(keys).toHaveLength(1)

    expect(await call('save_list', { [keys[0]]: 20 })).toMatchObject(told('1 product was changed'))
    expect(Object.values(await products()).map(({ stock }) => stock)).toEqual([4, 20, 2])
  })

  test("a person's save sends the same request as without the SDK", async () => {
    async function save(hasSdk) {
      const { page, agent, records } = await openAdmin({ hasSdk })
      await page.getByRole('link', { name: 'Fern', exact: true }).click()
      if (hasSdk) await agent.waitForTool('save')
      await page.locator('#id_tags_from option', { hasText: 'Shade' }).dblclick()
      await page.fill('[name=stock]', '6')
      await page.click('[name=_continue]')
      await page.getByText('was changed successfully').waitFor()
      const { posts, products } = await records()
      expect(products.Fern).toMatchObject({ stock: 6, tags: ['Indoor', 'Shade'] })
      return posts.slice(1).map((body) => body.replace(/csrfmiddlewaretoken=\w+/, ''))
    }
    expect(await save(true)).toEqual(await save(false))
  })

  test('the site adds at most 15 lines', () => {
    const template = readFileSync(`${SITE}/templates/admin/base_site.html`, 'utf8')
    expect(template.trim().split('\n').length).toBeLessThanOrEqual(15)
  })
})
