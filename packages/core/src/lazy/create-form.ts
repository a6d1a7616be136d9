import { startForm } from '../forms/start.js'
import type { createFormTool as createMainFormTool } from '../forms/create.js'
import type { FormOptions } from '../forms/types.js'
import { lazyFormStore } from './form-store.js'

const createStore = /* @__PURE__ */ lazyFormStore<undefined>(
  async () => (await import('../forms/create.js')).createFormStore,
)

/** As the main entry's `createFormTool`, but the rest loads only once something could call the tool. */
export const createFormTool = ((form: HTMLFormElement, options: FormOptions) =>
  startForm(createStore(options, undefined), form, options)) as typeof createMainFormTool
