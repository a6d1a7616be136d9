// The public ways to make a tool.
import type { CallTool, Commit, Follow } from '../types/call.js'
import type { GivenOptions } from '../types/inference.js'
import type { StopOption } from '../types/store.js'
import type { AnyToolOptions, Tool, ToolOptions } from '../types/tool.js'
import { startUntil } from './signal.js'
import { IDLE } from './state.js'
import { InnerTool } from './store.js'

/** A tool that is inert until `start()`, for adapters. A call waits for `commit` before it answers. */
export function createToolStore<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends PropertyKey = never,
>(
  options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  commit?: Commit,
  follow?: Follow,
): Tool<ToolOptions<Args, Result, Input, Output, Keys>>
export function createToolStore(
  options: AnyToolOptions,
  commit?: Commit,
  follow?: Follow,
): Tool<AnyToolOptions> {
  const tool = new InnerTool(IDLE, options, commit, follow)
  const call: CallTool = (input, context) =>
    tool.call({ input, source: 'local', signal: context?.signal })
  return Object.assign(tool.store, { call })
}

/**
 * Offers a tool to agents from now until `stop()`, or until `signal` aborts.
 * @example createTool({ name: 'list_todos', description: 'Lists the to-dos.', execute: listTodos })
 */
export function createTool<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions | 'signal' = never,
>(
  options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys> & StopOption,
): Tool<ToolOptions<Args, Result, Input, Output, Keys>> {
  return startUntil(options.signal, createToolStore<Args, Result, Input, Output, Keys>(options))
}
