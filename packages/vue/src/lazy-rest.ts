// What the lazy entry loads once something could call a tool.
import { createToolStore, type Tool, type ToolOptions, type ToolState } from '@webmcp/core'
import { useBinding } from './binding.js'
import type { Place } from './place.js'
import { withSettling } from './settling.js'
import type { UseWebMCPReturn } from './types.js'

/** `useWebMCP`, as if it were called at `place`. */
export function useTool(source: object, place: Place): UseWebMCPReturn {
  const use = () => {
    const create = withSettling<ToolOptions, Tool>(createToolStore)
    const [tool, controls] = useBinding<ToolOptions, ToolState, Tool>(create, source, place)
    return { ...controls, call: tool.call }
  }
  return (place.effectScope?.active && place.effectScope.run(use)) || use()
}
