import type { ToolOptions, ToolState } from '@webmcp/core'
import { onMount, untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { UseWebMCPReturn } from '../binding.js'
import { requireGetter } from '../getter.js'
import type { useWebMCP as useEagerWebMCP } from '../use-webmcp.js'
import { entry, standInFor } from './stand-in.js'

function useAnyTool(options: () => ToolOptions): UseWebMCPReturn {
  if (entry.rest) return entry.rest.useTool(options)
  requireGetter(options)

  const current = new SvelteMap<'state', ToolState>()
  const show = (state: ToolState) => current.set('state', state)
  let real: UseWebMCPReturn | undefined
  let startReal: (() => unknown) | undefined
  let isMounted = false
  let isEnded = false
  const standIn = standInFor(
    () => untrack(options),
    (rest) => {
      if (isEnded) return
      real = rest.useTool(options, (start) => {
        if (isMounted) start()
        else startReal = start
      })
      show(real)
      return real.call
    },
    show,
  )

  function stop() {
    isEnded = true
    standIn.stop()
    real?.stop()
  }
  try {
    onMount(() => {
      isMounted = true
      startReal?.()
      standIn.start()
      return stop
    })
  } catch {
    // Outside a component it starts at once.
    standIn.start()
  }

  const tool = { call: standIn.call, stop }
  for (const key in standIn.idle) {
    const get = () => (current.get('state') ?? standIn.idle)[key as keyof ToolState]
    Object.defineProperty(tool, key, { enumerable: true, get })
  }
  return tool as UseWebMCPReturn
}

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = useAnyTool as unknown as typeof useEagerWebMCP
