import type { CallTool, GivenOptions, ToolOptions, ToolState } from '@webmcp/core'
import { bindTool } from './bind-tool.js'
import { useScoped } from './scope-context.js'
import { useBinding } from './use-binding.js'

export type { ToolOptions as UseWebMCPOptions }

export interface UseWebMCPReturn extends ToolState {
  call: CallTool
}

/**
 * Offers a tool to agents while the component is on screen. Pass plain values and inline closures:
 * there is no dependency array. The component renders again only for state that it reads.
 */
export function useWebMCP<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions = never,
>(options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>): UseWebMCPReturn {
  return useBinding(bindTool, useScoped(options as unknown as ToolOptions)).read()
}
