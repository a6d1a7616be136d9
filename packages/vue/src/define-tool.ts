import type { LooseArgs, ToolDefinition, UseWebMCPOptions } from './types.js'

/** Types a definition where it is written, for lists, wrappers and shared modules. */
export function defineTool<
  Args = LooseArgs,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof UseWebMCPOptions = never,
>(
  options: ToolDefinition<Args, Result, Input, Output, Keys>,
): ToolDefinition<Args, Result, Input, Output, Keys> {
  return options
}
