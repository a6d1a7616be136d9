// Each subject mounts a tool for each id, and returns the function that renders them all again.
import { useWebMCP as vueuse } from '@vueuse/core'
import { useWebMCP as react } from '@webmcp/react'
import { webmcp } from '@webmcp/svelte'
import { useWebMCP as vue } from '@webmcp/vue'
import { useWebMCP as useWebmcpTool } from 'use-webmcp-tool'
import { useWebMCP as usewebmcp } from 'usewebmcp'
import { core, raw } from './plain.js'
import { inReact } from './react.js'
import { inSvelte, rawAction } from './svelte.js'
import { inVue } from './vue.js'

export const SUBJECTS = {
  'raw API': raw,
  '@webmcp/core': core,
  '@webmcp/react': inReact(react),
  'use-webmcp-tool': inReact(useWebmcpTool),
  usewebmcp: inReact(usewebmcp),
  '@webmcp/vue': inVue(vue),
  '@vueuse/core': inVue(vueuse),
  '@webmcp/svelte': inSvelte(webmcp),
  'bare Svelte action': inSvelte(rawAction),
}
