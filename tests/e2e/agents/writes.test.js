// Writes that arrive together, each of which sets state from the list that the page last rendered.
import { compile } from 'svelte/compiler'
import { beforeAll, describe, expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { bundle, PAGE, serve } from '../../support/site.js'

const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

const SETUP = `
  import { installWebMCP } from '@w3c/webmcp-polyfill'
  import { createClient } from '@webmcp/core/client'
  import { createAgent } from '@webmcp/testing'
  installWebMCP()
  Object.assign(window, { client: createClient(), agent: createAgent() })
  const shown = () => document.querySelector('output').textContent
  window.adds = (name, set) => ({
    name,
    description: 'Adds ' + name + '.',
    autoSubmit: true,
    execute: () => void set(shown() + name),
  })`

const SVELTE = `<script>
    import { useWebMCP, webmcpForm } from '@webmcp/svelte'
    let list = $state('')
    const set = (next) => (list = next)
    for (const name of 'ab') useWebMCP(() => window.adds(name, set))
  </script>
  <form use:webmcpForm={window.adds('f', set)}><output>{list}</output></form>`

const APPS = {
  react: `
    import { createElement as h, startTransition, useState } from 'react'
    import { createRoot } from 'react-dom/client'
    import { useWebMCP, useWebMCPForm } from '@webmcp/react'
    function Slow() {
      for (const end = performance.now() + 8; performance.now() < end; );
    }
    function App() {
      const [list, setList] = useState('')
      useWebMCP(adds('a', (next) => startTransition(() => setList(next))))
      // This one holds the list of its render, so only the newest execute will do.
      useWebMCP({ ...adds('b'), execute: () => setList(list + 'b') })
      const { ref } = useWebMCPForm(adds('f', setList))
      return h('form', { ref }, h(Slow), h(Slow), h('output', null, list))
    }
    createRoot(document.querySelector('main')).render(h(App))`,
  vue: `
    import { createApp, h, ref } from 'vue'
    import { useWebMCP, useWebMCPForm } from '@webmcp/vue'
    createApp({
      setup() {
        const [list, form] = [ref(''), ref()]
        const set = (next) => (list.value = next)
        for (const name of 'ab') useWebMCP(adds(name, set))
        useWebMCPForm(form, adds('f', set))
        return () => h('form', { ref: form }, h('output', list.value))
      },
    }).mount('main')`,
  svelte: `${compile(SVELTE, { name: 'App' }).js.code}
    import { mount } from 'svelte'
    mount(App, { target: document.querySelector('main') })`,
}

describe.each(Object.keys(APPS))('%s', (name) => {
  let scripts
  beforeAll(async () => {
    scripts = await bundle(`${SETUP}\n${APPS[name]}`)
  })

  test.each([
    ['Chromium', open],
    ['the polyfill', openWithoutWebMCP],
  ])('on %s, every write lands', async (_, openPage) => {
    const html = `${PAGE}<main></main><script type="module" src="/main.js"></script>`
    const { page } = await openPage((await serve({ '/': html, ...scripts })).url)
    await page.evaluate(() => window.agent.waitForTool('f'))

    let sent = ''
    for (const caller of ['agent', 'client']) {
      for (const names of ['ab', 'ba', 'fab', 'abf']) {
        const answers = await page.evaluate(
          ([by, all]) => Promise.all([...all].map((tool) => window[by].callTool(tool))),
          [caller, names],
        )
        sent += names
        expect(answers.filter((answer) => answer.isError)).toEqual([])
        expect([...(await page.textContent('output'))].sort()).toEqual([...sent].sort())
      }
    }
  })
})
