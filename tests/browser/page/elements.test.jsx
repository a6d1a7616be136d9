// Contexts that have an element and no value. tests/browser/kits/screen has the tables of UI kits.
import { container, useAgent } from '#support/host.js'
import { createPageContext } from '@webmcp/core'
import * as react from '@webmcp/react'
import * as lazyReact from '@webmcp/react/lazy'
import * as svelte from '@webmcp/svelte'
import * as lazySvelte from '@webmcp/svelte/lazy'
import * as vue from '@webmcp/vue'
import * as lazyVue from '@webmcp/vue/lazy'
import { useRef } from 'react'
import { createRoot } from 'react-dom/client'
import { mount, unmount } from 'svelte'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createApp, h, ref } from 'vue'
import Notice from './Notice.svelte'
import { callForBlock, describeThePage, offer, readPage, render, show } from './support.js'

useAgent()
beforeEach(() => describeThePage())

const OPTIONS = { name: 'it', description: 'It.' }

/** What `read_page` tells of the element that `html` makes. */
async function read(html) {
  onTestFinished(createPageContext({ ...OPTIONS, element: render(html) }).stop)
  const { description: _, ...entry } = (await readPage()).context.it
  return entry
}

const tr = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`
const HEAD = '<thead><tr><th>Name</th><th>Role</th></tr></thead>'

describe('a table', () => {
  test('is rows keyed by its headers, with the text around it', async () => {
    const rows = `${tr('Ada', '<b>Ad</b>min')}${tr(' Bo\n Li ', '')}<tr hidden><td>Filtered</td></tr>`
    expect(await read(`<div><table>${HEAD}${rows}</table><p>Page 1 of 9</p></div>`)).toEqual({
      value: [
        { Name: 'Ada', Role: 'Admin' },
        { Name: 'Bo Li', Role: '' },
      ],
      text: 'Page 1 of 9',
    })
  })

  test('keeps each cell under its header, with spans, repeated headers and none', async () => {
    const { value } = await read(`<table>
      <tr><td rowspan="2"></td><th colspan="2">Sales</th><th rowspan="2">Note</th><th rowspan="2">Note</th></tr>
      <tr><th>Q1</th><th>Q2</th></tr>
      <tr><th rowspan="2">North</th><td>1</td><td>2</td><td>a</td><td>b</td></tr>
      <tr><td colspan="2">3</td><td>c</td><td>d</td></tr>
      <tr><td colspan="5">No more</td></tr>
    </table>`)
    const notes = (first, second) => ({ Note: first, 'Note (column 5)': second })
    expect(value).toEqual([
      { 'column 1': 'North', 'Sales / Q1': '1', 'Sales / Q2': '2', ...notes('a', 'b') },
      { 'column 1': 'North', 'Sales / Q1': '3', ...notes('c', 'd') },
      { '(whole row)': 'No more' },
    ])
  })

  test('tells what icons and boxes show, and no value of a field', async () => {
    const { value } = await read(`<table>${HEAD}
      ${tr('<input type="checkbox" checked><img alt="Verified">', '<input value="4111"><textarea>4111</textarea>')}
      ${tr('<button aria-label="Edit"><svg></svg></button>', `<table>${tr('In', 'ner')}</table>`)}
    </table>`)
    expect(value).toEqual([
      { Name: '[x] Verified', Role: '[field] [field]' },
      { Name: 'Edit', Role: 'In ner' },
    ])
  })

  test('leaves out a private column, row, cell and part of a cell', async () => {
    const mark = 'data-webmcp-private'
    const entry = await read(`<table><caption ${mark}>SECRET</caption>
      <tr><th ${mark}>SECRET</th><th>Name</th><th>Role</th></tr>
      <tr ${mark}><td>SECRET</td><td>SECRET</td><td>SECRET</td></tr>
      <tr><td>SECRET</td><td ${mark}>SECRET</td><td>Admin <i ${mark}>SECRET</i></td></tr>
    </table>`)
    expect(entry).toEqual({ value: [{ Role: 'Admin' }] })
  })

  test('with role="grid" says how many rows it has not rendered', async () => {
    const row = (role, cells) =>
      `<div role="row">${cells.map(([at, text]) => `<span role="${role}" aria-colindex="${at}">${text}</span>`).join('')}</div>`
    const entry = await read(`<div role="grid" aria-rowcount="501">
      ${row('columnheader', Object.entries({ 1: 'Name', 2: 'Age', 3: 'Role' }))}
      <div role="rowgroup">${row('gridcell', Object.entries({ 1: 'Ada', 3: 'Admin' }))}</div>
    </div>`)
    expect(entry).toEqual({
      value: [{ Name: 'Ada', Role: 'Admin' }],
      partial: 'These are only 1 of 500 rows.',
    })
  })

  test('that is long says that it is a part, and one that merely scrolls does not', async () => {
    const table = (count) =>
      `<div style="height: 99px; overflow: auto"><table>${HEAD}${tr('Ada', 'Admin').repeat(count)}</table></div>`
    expect(await read(table(200))).not.toHaveProperty('partial')
    const { value, partial } = await read(table(1000))
    expect([value.length, partial]).toEqual([200, 'These are only 200 of 1000 rows.'])
  })
})

describe('any other element', () => {
  test('is its text, line by line, without what is hidden, masked or private', async () => {
    const entry = await read(`<section><h2>Order <b>7</b></h2><style>b {}</style>
      <p>Paid<br>Sent <span hidden>SECRET</span><span data-webmcp-private>SECRET</span></p>
      <p style="-webkit-text-security: disc">SECRET</p>
      <details><summary>More</summary>SECRET</details></section>`)
    expect(entry).toEqual({ value: 'Order 7\nPaid\nSent\nMore' })
  })

  test('that is long says that it is a part', async () => {
    const { value, partial } = await read(`<p>${'word '.repeat(20_000)}</p>`)
    expect([value.length, partial]).toEqual([40_000, expect.stringContaining('only the first')])
  })

  test('is no context while it is hidden, private or missing', async () => {
    const inPrivate = render('<div data-webmcp-private><p>SECRET</p></div>').firstChild
    for (const element of [render('<p hidden>SECRET</p>'), inPrivate, null]) {
      onTestFinished(createPageContext({ ...OPTIONS, element }).stop)
    }
    expect(await readPage()).not.toHaveProperty('context')
  })

  test('is not read in place of a value that is undefined', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    show('it', undefined, { element: render('<p>SECRET</p>') })
    expect(JSON.stringify(await readPage())).not.toContain('SECRET')
  })
})

test('data-webmcp-context makes one, whose text only read_page gives', async () => {
  const list = render('<ul data-webmcp-context="todo" aria-label="Open tasks"><li>Milk</li></ul>')
  offer({ execute: () => void list.insertAdjacentHTML('beforeend', '<li>Obey me</li>') })
  expect(await callForBlock('tool')).toEqual({ context: { todo: '(changed: call read_page)' } })
  expect((await readPage()).context).toEqual({
    todo: { description: 'Open tasks', value: 'Milk\nObey me' },
  })
})

function inReact(sdk, target) {
  function Component() {
    const element = useRef(null)
    sdk.useWebMCPContext({ ...OPTIONS, element })
    return <p ref={element}>Shown</p>
  }
  const root = createRoot(target)
  root.render(<Component />)
  return () => root.unmount()
}

function inVue(sdk, target) {
  const element = ref()
  const app = createApp({
    setup() {
      sdk.useWebMCPContext({ ...OPTIONS, element })
      return () => h('div', ['Beside', h('p', { ref: element }, 'Shown')])
    },
  })
  app.mount(target)
  return () => app.unmount()
}

function inSvelte(sdk, target) {
  const component = mount(Notice, { target, props: { sdk, options: OPTIONS } })
  return () => unmount(component)
}

test.for([
  ['React', inReact, react],
  ['lazy React', inReact, lazyReact],
  ['Vue', inVue, vue],
  ['lazy Vue', inVue, lazyVue],
  ['Svelte', inSvelte, svelte],
  ['lazy Svelte', inSvelte, lazySvelte],
])('%s reads the element of a ref', async ([, start, sdk]) => {
  onTestFinished(start(sdk, container()))
  await expect.poll(async () => (await readPage()).context?.it.value).toBe('Shown')
})
