import type { CallTool, ToolSettings, ToolState } from '@webmcp/core'
import { createLazyEntry, type StandIn } from '@webmcp/core/lazy'
import { flushSync, untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import { effect } from '../effects.js'

type Rest = typeof import('./rest.js')

export const entry = /* @__PURE__ */ createLazyEntry(() => import('./rest.js'))

/**
 * Runs `adopt` once the rest has loaded. That is inside the effect that is running now, if any, so
 * that the real tool finds its scope and follows its block.
 */
export function standInFor(
  read: () => ToolSettings,
  adopt: (rest: Rest) => CallTool | undefined,
  onFailure: (state: ToolState) => void,
): StandIn {
  const loaded = new SvelteMap<'rest', Rest | null>([['rest', null]])
  let call: CallTool | undefined

  function adoptInEffect(rest: Rest) {
    flushSync(() => loaded.set('rest', rest))
    return call
  }

  try {
    effect(() => {
      const rest = loaded.get('rest')
      if (rest) call = untrack(() => adopt(rest))
    })
  } catch {
    // There is no effect, as at the top of a module.
    return entry.standIn(read, adopt, onFailure)
  }
  return entry.standIn(read, adoptInEffect, onFailure)
}
