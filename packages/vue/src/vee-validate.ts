import { createForm } from './form-store.js'
import { veeFormHook } from './vee-form.js'

export type { UseWebMCPVeeFormOptions } from './vee-form.js'

/**
 * Makes a form of vee-validate a tool. `target` is a template ref to the `<form>`, which then needs
 * no `@submit`. With `inputSchema`, an agent's values reach custom controls too, through
 * `setFieldValue`.
 * @example
 * useWebMCPVeeForm(form, useForm<SignUp>(), { name: 'sign_up', description: 'Signs up.', execute: signUp })
 */
export const useWebMCPVeeForm = /* @__PURE__ */ veeFormHook(createForm)
