import { lazyFormStore } from '@webmcp/core/lazy'
import { formAction, formAttachment } from '../form.js'
import { updatingOnLoad } from '../lifecycle.js'

const createForm = /* @__PURE__ */ updatingOnLoad(
  /* @__PURE__ */ lazyFormStore(async () => (await import('../form-store.js')).createForm),
)

/** As the main entry's `webmcpForm`, but the rest loads only once something could call the form. */
export const webmcpForm = /* @__PURE__ */ formAction(createForm)

/** As the main entry's `attachForm`, but the rest loads only once something could call the form. */
export const attachForm = /* @__PURE__ */ formAttachment(webmcpForm)
