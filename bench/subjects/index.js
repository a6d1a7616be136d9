// Each subject mounts a tool for each id, and returns the function that renders them all again.
import { useWebMCP as vueuse } from '@vueuse/core'
import { createTool as core } from '@webmcp/core'
import { createTool as lazyCore } from '@webmcp/core/lazy'
import { useWebMCP as react } from '@webmcp/react'
import { useWebMCP as lazyReact } from '@webmcp/react/lazy'
import { webmcp as svelte } from '@webmcp/svelte'
import { webmcp as lazySvelte } from '@webmcp/svelte/lazy'
import { useWebMCP as vue } from '@webmcp/vue'
import { useWebMCP as lazyVue } from '@webmcp/vue/lazy'
import { useWebMCP as useWebmcpTool } from 'use-webmcp-tool'
import { useWebMCP as usewebmcp } from 'usewebmcp'
import { inPlainScript, raw } from './plain.js'
import { inReact, useRawEffect, useRawTransition } from './react.js'
import { inSvelte, rawAction } from './svelte.js'
import { inVue, useRawMount } from './vue.js'

export const SUBJECTS = {
  'raw API': raw,
  '@webmcp/core': inPlainScript(core),
  '@webmcp/core/lazy': inPlainScript(lazyCore),
  '@webmcp/react': inReact(react),
  '@webmcp/react/lazy': inReact(lazyReact),
  'use-webmcp-tool': inReact(useWebmcpTool),
  usewebmcp: inReact(usewebmcp),
  'bare React effect': inReact(useRawEffect),
  'React transition': inReact(useRawTransition),
  '@webmcp/vue': inVue(vue),
  '@webmcp/vue/lazy': inVue(lazyVue),
  '@vueuse/core': inVue(vueuse),
  'bare Vue hook': inVue(useRawMount),
  '@webmcp/svelte': inSvelte(svelte),
  '@webmcp/svelte/lazy': inSvelte(lazySvelte),
  'bare Svelte action': inSvelte(rawAction),
}
