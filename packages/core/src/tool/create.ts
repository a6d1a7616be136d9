// The public ways to make a tool or a list of tools. lazy/create.ts has the same under the same names.
import type { Commit, Follow } from '../types/call.js'
import type { GivenOptions } from '../types/inference.js'
import type { Lifecycle } from '../types/store.js'
import type { AnyToolOptions, InlineToolList, Tool, ToolList, ToolOptions } from '../types/tool.js'
import { createListOf } from './list.js'
import { startUntil } from './signal.js'
import { IDLE } from './state.js'
import { ToolStore } from './store.js'

interface StopOption {
  signal?: AbortSignal | undefined
}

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
  const store = new ToolStore(IDLE, options, commit, follow)
  const call: Tool['call'] = (input, context) => store.call('local', input, context?.signal)
  return Object.assign(store.toPublic(), { call })
}

/** Offers a tool to agents from now until `stop()`, or until `signal` aborts. */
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

/** A list of tools that is inert until `start()`, for adapters. */
export function createToolListStore(
  list: ToolList,
  commit?: Commit,
  follow?: Follow,
): Lifecycle<ToolList> {
  return createListOf(list, (options) => createToolStore(options, commit, follow))
}

/** Offers each tool of a list until `stop()`. `update` matches by name, and registers only what changed. */
export function createTools<const Inputs extends readonly unknown[]>(
  list: InlineToolList<Inputs>,
  options?: StopOption,
): Lifecycle<ToolList>
export function createTools(list: ToolList, options?: StopOption): Lifecycle<ToolList>
export function createTools(list: unknown, options?: StopOption): Lifecycle<ToolList> {
  return startUntil(options?.signal, createToolListStore(list as ToolList))
}
