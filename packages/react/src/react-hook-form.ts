'use client'

import { createForm } from './form-store.js'
import { hookFormHook } from './hook-form.js'

export type { LibraryFormOptions as UseWebMCPHookFormOptions } from '@webmcp/core'

/**
 * Makes a form of react-hook-form a tool. Give the form `ref` in place of `onSubmit`. With
 * `inputSchema`, an agent's values reach custom controls too, through `setValue`.
 * @example
 * const form = useForm<SignUp>()
 * const { ref } = useWebMCPHookForm(form, { name: 'sign_up', description: 'Signs up.', execute: signUp })
 */
export const useWebMCPHookForm = /* @__PURE__ */ hookFormHook(createForm)
