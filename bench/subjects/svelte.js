import { flushSync, mount } from 'svelte'
import Rows from './Rows.svelte'
import { register } from './tool.js'

export const inSvelte = (action) => (ids) => {
  const rows = mount(Rows, { target: document.querySelector('ul'), props: { ids, action } })
  flushSync()
  return () => flushSync(rows.render)
}

/** Svelte has no peer. This shows its own cost: an action that registers, and ignores updates. */
export function rawAction(_node, options) {
  return { update() {}, destroy: register(options) }
}
