// Svelte keeps a block on the page during its outro, with its effects paused. No event tells of all
// outros and their reversal, so we ask: when an element turns inert, as each one with an outro does,
// state changes on which every store has an effect. An effect that does not run is paused.
import type { Lifecycle } from '@webmcp/core'
import { flushSync, untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import { effect } from './effects.js'

type Switch = Pick<Lifecycle<never>, 'start' | 'stop'>

/** The stores that have yet to answer the latest roll call are false. */
const present = /* @__PURE__ */ new Map<Switch, boolean>()
const rollCall = /* @__PURE__ */ new SvelteMap<'id', object>()
let observer: MutationObserver | undefined

function callRoll() {
  // Apart from the app's own changes, whose async markup would keep every effect waiting.
  flushSync()
  for (const store of present.keys()) present.set(store, false)
  rollCall.set('id', {})
  flushSync()
  for (const [store, isPresent] of present) if (!isPresent) store.stop()
}

/** Runs `store` except during an outro of the running effect's block. Returns what stops it. */
export function runUntilOutro(store: Switch, node?: Node): () => void {
  observer ??= new MutationObserver(callRoll)
  observer.observe(node?.getRootNode() ?? document, { subtree: true, attributeFilter: ['inert'] })
  present.set(store, true)
  // It runs again when the outro is reversed, having missed a change.
  effect(() => {
    rollCall.get('id')
    if (!present.has(store)) return
    present.set(store, true)
    untrack(store.start)
  })
  return () => {
    present.delete(store)
    if (!present.size) observer!.disconnect()
    store.stop()
  }
}
