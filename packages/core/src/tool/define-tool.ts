import type { GivenOptions } from '../types/inference.js'
import type { ToolOptions } from '../types/tool.js'

/** What `createTool`, `useWebMCP` and `defineTool` take. A generic wrapper takes the same. */
export type ToolDefinition<
  Args = Record<string, unknown>,
  Result = unknown,
  Input = object,
  Output = object,
  Keys extends PropertyKey = never,
> = ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>

/**
 * Types a definition where it is written, for lists, wrappers and shared modules.
 * @example defineTool({ name: 'list_todos', description: 'Lists the to-dos.', execute: listTodos })
 */
export function defineTool<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions = never,
>(
  options: ToolDefinition<Args, Result, Input, Output, Keys>,
): ToolDefinition<Args, Result, Input, Output, Keys> {
  return options
}
