// Each subject mounts a tool for each id, and returns the function that renders them all again.
import { useWebMCP as vueuse } from '@vueuse/core'
import { useWebMCP as react } from '@webmcp/react'
import { useWebMCP as vue } from '@webmcp/vue'
import { flushSync, mount } from 'svelte'
import { useWebMCP as useWebmcpTool } from 'use-webmcp-tool'
import { useWebMCP as usewebmcp } from 'usewebmcp'
import { core, raw } from './plain.js'
import { inReact } from './react.js'
import Rows from './Rows.svelte'
import { inVue } from './vue.js'

function svelte(ids) {
  const rows = mount(Rows, { target: document.querySelector('ul'), props: { ids } })
  flushSync()
  return () => flushSync(rows.render)
}

export const SUBJECTS = {
  'raw API': raw,
  '@webmcp/core': core,
  '@webmcp/react': inReact(react),
  'use-webmcp-tool': inReact(useWebmcpTool),
  usewebmcp: inReact(usewebmcp),
  '@webmcp/vue': inVue(vue),
  '@vueuse/core': inVue(vueuse),
  '@webmcp/svelte': svelte,
}
