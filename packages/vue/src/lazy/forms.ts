import { lazyFormStore } from '@webmcp/core/lazy'
import { formHook } from '../form.js'
import { veeFormHook } from '../vee-form.js'

export type { UseWebMCPVeeFormOptions } from '../vee-form.js'

const createForm = /* @__PURE__ */ lazyFormStore(
  async () => (await import('../form-store.js')).createForm,
)

/** As the main entry's `useWebMCPForm`, but the rest loads only once something could call the form. */
export const useWebMCPForm = /* @__PURE__ */ formHook(createForm)

/** As the main entry's `useWebMCPVeeForm`, but the rest loads only once something could call the form. */
export const useWebMCPVeeForm = /* @__PURE__ */ veeFormHook(createForm)
