import type { ToolSettings, ToolState } from '@webmcp/core'
import { createLazyEntry } from '@webmcp/core/lazy'
import { computed, onActivated, onMounted, onScopeDispose, shallowRef, toValue, unref } from 'vue'
import { findPlace } from './place.js'
import type { UseWebMCPReturn } from './types.js'
import type { useWebMCP as useEagerWebMCP } from './use-webmcp.js'

export const entry = /* @__PURE__ */ createLazyEntry(() => import('./lazy-rest.js'))

function useAnyTool(source: ToolSettings): UseWebMCPReturn {
  const place = findPlace()
  if (entry.rest) return entry.rest.useTool(source, place)

  let real: UseWebMCPReturn | undefined
  let isEnded = false
  // Only a watcher that is made now belongs to the component, so the real one runs inside this.
  const sync = shallowRef<() => void>()
  const unwatch = place.watch(() => sync.value?.())
  place.watch = (effect) => {
    sync.value = effect
    return unwatch
  }

  // As in the main entry, the getters of a disabled tool are not read.
  const options = new Proxy(source, {
    get: (_, key: keyof ToolSettings) =>
      toValue(source.enabled ?? true) ? toValue(source[key]) : undefined,
  })
  const standIn = entry.standIn(
    () => options,
    (rest) => {
      if (isEnded) return
      real = rest.useTool(source, place)
      state.value = real
      return real.call
    },
    (failed) => {
      state.value = failed
    },
  )
  const state = shallowRef<ToolState | UseWebMCPReturn>(standIn.idle)

  function stop() {
    isEnded = true
    standIn.stop()
    real?.stop()
  }
  onScopeDispose(stop, true)
  if (place.owner && !place.owner.isMounted) {
    onMounted(standIn.start)
    onActivated(standIn.start)
  } else {
    standIn.start()
  }

  const controls: Record<string, unknown> = { call: standIn.call, stop }
  for (const key in standIn.idle)
    controls[key] = computed(() => unref(state.value[key as keyof ToolState]))
  return controls as unknown as UseWebMCPReturn
}

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = useAnyTool as unknown as typeof useEagerWebMCP
