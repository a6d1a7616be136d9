'use client'

import { createForm } from './form-store.js'
import { hookFormHook } from './hook-form.js'

export type { LibraryFormOptions as UseWebMCPHookFormOptions } from '@webmcp/core'

/**
 * Makes a form of react-hook-form a tool. Give the form `ref` in place of `onSubmit`. With
 * `inputSchema`, an agent's values reach custom controls too, through `setValue`.
 */
export const useWebMCPHookForm = /* @__PURE__ */ hookFormHook(createForm)
