'use client'

import { lazyFormStore } from '@webmcp/core/lazy'
import { actionHook } from '../action.js'
import { formHook } from '../form.js'
import { hookFormHook } from '../hook-form.js'

export type { LibraryFormOptions as UseWebMCPHookFormOptions } from '@webmcp/core'

const createForm = /* @__PURE__ */ lazyFormStore(
  async () => (await import('../form-store.js')).createForm,
)

/** As the main entry's `useWebMCPForm`, but the rest loads only once something could call the form. */
export const useWebMCPForm = /* @__PURE__ */ formHook(createForm)

/** As the main entry's `useWebMCPAction`, but the rest loads only once something could call the form. */
export const useWebMCPAction = /* @__PURE__ */ actionHook(createForm)

/** As the main entry's `useWebMCPHookForm`, but the rest loads only once something could call the form. */
export const useWebMCPHookForm = /* @__PURE__ */ hookFormHook(createForm)
