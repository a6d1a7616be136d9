import { flushSync, mount } from 'svelte'
import Rows from './Rows.svelte'

export const inSvelte = (action) => (ids) => {
  const rows = mount(Rows, { target: document.querySelector('ul'), props: { ids, action } })
  flushSync()
  return () => flushSync(rows.render)
}

/** Svelte has no peer. This shows its own cost: an action that registers, and ignores updates. */
export function rawAction(_node, options) {
  const controller = new AbortController()
  document.modelContext?.registerTool(options, { signal: controller.signal })
  return { update() {}, destroy: () => controller.abort() }
}
