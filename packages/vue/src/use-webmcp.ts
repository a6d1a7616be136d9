import {
  createToolStore,
  type GivenOptions,
  type Tool,
  type ToolOptions,
  type ToolState,
} from '@webmcp/core'
import type { LooseArgs, UseWebMCPOptions, UseWebMCPReturn } from './types.js'
import { useStore } from './use-store.js'

/**
 * Offers a tool to agents while the component is on screen, or while the current scope lasts.
 * Every option that is not a callback may be a ref or a getter.
 */
export function useWebMCP<
  Args = LooseArgs,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof UseWebMCPOptions = never,
>(
  options: UseWebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
): UseWebMCPReturn {
  const [tool, controls] = useStore<ToolOptions, ToolState, Tool>(createToolStore, options)
  return { ...controls, call: tool.call }
}
