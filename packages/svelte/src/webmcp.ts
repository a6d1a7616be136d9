import { createToolStore, type GivenOptions, type ToolOptions, type ToolState } from '@webmcp/core'
import { runAction, type ActionHandle, type StateOption } from './action.js'

export interface WebMCPOptions<
  Args = Record<string, unknown>,
  Result = unknown,
  Input = object,
  Output = object,
  Keys = never,
>
  extends ToolOptions<Args, Result, Input, Output, Keys>, StateOption<ToolState> {}

/** Offers a tool to agents while the element is on screen: `<section use:webmcp={options}>`. */
export function webmcp<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof WebMCPOptions = never,
>(
  node: Element,
  options: WebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
): ActionHandle<WebMCPOptions<Args, Result, Input, Output, Keys>> {
  return runAction(createToolStore<Args, Result, Input, Output, Keys>, options, node)
}
