import { createToolStore, type GivenOptions, type ToolOptions } from '@webmcp/core'
import { useBinding, type UseWebMCPReturn } from './binding.js'
import { withSettling } from './settling.js'

export type { ToolOptions as UseWebMCPOptions }

/**
 * Offers a tool to agents while the component is on screen. In a module it is offered until
 * `stop()`, or until the `$effect.root` around it ends.
 */
export function useWebMCP<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions = never,
>(
  options: () => ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
): UseWebMCPReturn {
  return useBinding<ToolOptions<Args, Result, Input, Output, Keys>>(
    withSettling(createToolStore<Args, Result, Input, Output, Keys>),
    options,
  )
}
