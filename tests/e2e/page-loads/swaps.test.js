// htmx and Turbo send a form themselves, and swap or morph the reply into the page.
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { bundle } from '../../support/site.js'
import { html, redirect, SCRIPT, serveRoutes, useTabs } from './site.js'

const openTab = useTabs()

const withSdk = (library) =>
  bundle(`
    import '${library}'
    import { offerForms } from '@webmcp/core/lazy'
    offerForms()
    window.loads = (window.loads ?? 0) + 1`)
const SCRIPTS = { htmx: await withSdk('htmx.org'), turbo: await withSdk('@hotwired/turbo') }

const form = (attributes, { notes, error }) => `
  <form id="notes" method="post" action="/save" toolname="add_note" tooldescription="Adds a note." toolautosubmit ${attributes}>
    <div><label>Text <input name="text"></label>${error ? `<p role="alert">${error}</p>` : ''}</div>
    <div><label>Tag <input name="tag"></label></div>
    <button>Add</button>
    <p role="status">${notes.length} notes.</p>
  </form>`

const MORPH = '<meta name="turbo-refresh-method" content="morph">'
const htmx = (swap) => ({ library: 'htmx', attributes: `hx-post="/save" hx-swap="${swap}"` })
const WAYS = {
  'htmx swaps it': htmx('outerHTML'),
  'htmx morphs it': htmx('outerMorph'),
  'Turbo replaces the page': { library: 'turbo' },
  'Turbo morphs the page': { library: 'turbo', head: MORPH },
  'Turbo replaces its frame': {
    library: 'turbo',
    wrap: (inner) => `<turbo-frame id="frame">${inner}</turbo-frame>`,
  },
}

test.for(Object.entries(WAYS))('a form stays a tool when %s', async ([, way], { skip }) => {
  const { library, attributes = '', head = '', wrap = (inner) => inner } = way
  const notes = []
  const page = (error, status) =>
    html(`${head}${SCRIPT}<body>${wrap(form(attributes, { notes, error }))}`, status)

  const { url, posts } = await serveRoutes(SCRIPTS[library], {
    '/': () => pause(notes.length ? 400 : 0).then(() => page()),
    async '/save'({ data }) {
      await pause(400)
      const error = data.get('text') === 'bad' ? 'Too rude' : undefined
      if (!error) notes.push(data.get('text'))
      if (library === 'turbo') return error ? page(error, 422) : redirect('/')
      // As many servers do for htmx, which by default swaps only a success in its version 2.
      return { status: 200, body: form(attributes, { notes, error }) }
    },
  })
  const { agent, page: tab } = await openTab(url)
  const isOld = parseInt(tab.context().browser().version()) < 153
  skip(isOld && !!way.wrap, 'Chromium 150 crashes on this, also without the SDK.')
  await tab.waitForSelector('form[toolname=""]')
  await agent.waitForTool('add_note')
  async function add(text) {
    const { content, isError = false } = await agent.callTool('add_note', { text })
    return [isError, content.map((block) => block.text).join('\n')]
  }

  expect(await add('one')).toEqual([false, expect.stringContaining('1 notes.')])
  expect(await add('bad')).toEqual([true, expect.stringMatching(/text: Too rude/)])
  expect(await add('two')).toEqual([false, expect.stringContaining('2 notes.')])
  expect([notes, posts.length, await tab.evaluate('loads')]).toEqual([['one', 'two'], 3, 1])
  expect((await agent.listTools()).map(({ name }) => name)).toEqual(['add_note'])
})
