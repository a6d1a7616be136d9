// What the lazy entry loads once something could call a tool.
import { createToolStore, type Tool, type ToolOptions } from '@webmcp/core'
import { useBinding, type UseWebMCPReturn } from '../binding.js'
import type { WhenMounted } from '../lifecycle.js'
import { withSettling } from '../settling.js'

export { webmcp } from '../webmcp.js'

export function useTool(options: () => ToolOptions, whenMounted?: WhenMounted): UseWebMCPReturn {
  return useBinding(withSettling<ToolOptions, Tool>(createToolStore), options, whenMounted)
}
