// An app that takes its form, followScreen and describePage from a lazy entry.
import { compile } from 'svelte/compiler'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT, useBrowser } from '../../support/pages.js'
import { bundle, drainRequests, PAGE, serve } from '../../support/site.js'

const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

const setup = (entry) => `
  import * as lazy from '@webmcp/${entry}/lazy'
  lazy.followScreen()
  lazy.describePage()
  window.sent = []
  const execute = (data) => void sent.push(data.get?.('text') ?? data.text)
  window.send = { name: 'send', description: 'Sends.', autoSubmit: true, execute }
  window.hidden = { ...send, name: 'hidden', element: document.querySelector('[hidden]') }`

const inReact = (useForm) => `${setup('react')}
  import { createElement as h } from 'react'
  import { createRoot } from 'react-dom/client'
  import { useForm } from 'react-hook-form'
  function App() {
    const library = useForm()
    const { ref } = ${useForm}
    lazy.useWebMCPTools([hidden])
    return h('form', { ref }, h('input', library.register('text')))
  }
  createRoot(document.querySelector('main')).render(h(App))`

const inVue = (useForm) => `${setup('vue')}
  import { Field, useForm } from 'vee-validate'
  import { createApp, h, ref } from 'vue'
  createApp({
    setup() {
      const [form, library] = [ref(), useForm()]
      ${useForm}
      lazy.useWebMCPTools([hidden])
      return () => h('form', { ref: form }, h(Field, { name: 'text' }))
    },
  }).mount('main')`

const SVELTE = `<script>
    import { useWebMCPTools, webmcpForm } from '@webmcp/svelte/lazy'
    useWebMCPTools(() => [window.hidden])
  </script>
  <form use:webmcpForm={window.send}><input name="text" /></form>`

const APPS = {
  core: `${setup('core')}
    document.querySelector('main').innerHTML = '<form><input name="text"></form>'
    lazy.createFormTool(document.forms[0], send)
    lazy.createTools([hidden])`,
  react: inReact('lazy.useWebMCPForm(send)'),
  'react-hook-form': inReact('lazy.useWebMCPHookForm(library, send)'),
  vue: inVue('lazy.useWebMCPForm(form, send)'),
  'vee-validate': inVue('lazy.useWebMCPVeeForm(form, library, send)'),
  svelte: `${setup('svelte')}
    ${compile(SVELTE, { name: 'App' }).js.code}
    import { mount } from 'svelte'
    mount(App, { target: document.querySelector('main') })`,
}

/** Words that only the call path, the fill, followScreen and describePage have. */
const REST = /so do not repeat it|is not a field|aria-modal|read_page/

describe.each(Object.keys(APPS))('%s', (name) => {
  let files
  beforeAll(async () => {
    files = await bundle(APPS[name], 'production', ROOT, { chunkNames: '[hash]' })
    files['/'] = `${PAGE}<main></main><p hidden></p><script type="module" src="/main.js"></script>`
  })
  const sentIn = (page) => expect.poll(() => page.evaluate(() => window.sent))

  test('a visitor submits, and fetches nothing that is for agents', async () => {
    const { url, requests } = await serve(files)
    const { page } = await openWithoutWebMCP(url)
    await page.fill('input', 'person')
    await page.press('input', 'Enter')
    await sentIn(page).toEqual(['person'])
    await drainRequests(page)
    expect(requests.filter((path) => REST.test(files[path]))).toEqual([])
  })

  test('an agent submits, and is never shown what is hidden, however late the rule comes', async () => {
    const { page, agent, toolNames } = await open('about:blank')
    const [rule] = Object.keys(files).filter((path) => /as followScreen/.test(files[path]))
    const held = new Promise((resolve) => void page.route(`**${rule}`, resolve))
    await page.goto((await serve(files)).url)
    await agent.waitForTool('read_page')
    expect(await toolNames()).toEqual(['read_page'])

    await (await held).continue()
    await agent.waitForTool('send')
    expect(await toolNames()).toEqual(['read_page', 'send'])
    await agent.callTool('send', { text: 'agent' })
    await sentIn(page).toEqual(['agent'])
  })
})
