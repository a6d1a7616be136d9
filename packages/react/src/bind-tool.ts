// The lazy entry loads this once something could call a tool.
import {
  createToolStore,
  type CallTool,
  type Tool,
  type ToolOptions,
  type ToolState,
} from '@webmcp/core'
import { bindStore } from './binding.js'
import type { SetCounts } from './renders.js'
import { waitsOf } from './waits.js'

/** `call` is the one that the component has been given already, if any. */
export function bindTool(options: ToolOptions, setCounts: SetCounts, call?: CallTool) {
  return bindStore<ToolOptions, ToolState, Tool, { call: CallTool }>(
    (renders) => createToolStore(options, ...waitsOf(renders)),
    (tool) => ({ call: call ?? tool.call }),
    setCounts,
  )
}
