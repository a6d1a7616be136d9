// Each composable is made from a function of core's, which the main and the lazy entry each supply.
import type {
  GivenOptions,
  Lifecycle,
  ToolList as PlainList,
  Tool,
  ToolOptions,
  ToolState,
} from '@webmcp/core'
import type { MaybeRefOrGetter } from 'vue'
import { useLifecycle, type Create } from './lifecycle.js'
import { unwrapList } from './options.js'
import { useStore } from './state.js'
import type {
  InlineToolList,
  LooseArgs,
  ToolDefinition,
  ToolList,
  UseWebMCPOptions,
  UseWebMCPReturn,
} from './option-types.js'

export function toolHook(create: Create<ToolOptions, Tool>) {
  return function useWebMCP<
    Args = LooseArgs,
    Result = unknown,
    const Input extends object = object,
    const Output extends object = object,
    Keys extends keyof UseWebMCPOptions = never,
  >(
    options: UseWebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  ): UseWebMCPReturn {
    const [tool, controls] = useStore<ToolOptions, ToolState, Tool>(create, options)
    return { ...controls, call: tool.call }
  }
}

export function listHook(create: Create<PlainList, Lifecycle<PlainList>>) {
  function useWebMCPTools<const Inputs extends readonly unknown[]>(
    list: InlineToolList<Inputs> | (() => InlineToolList<Inputs>),
  ): void
  function useWebMCPTools(list: MaybeRefOrGetter<ToolList>): void
  function useWebMCPTools(list: unknown): void {
    useLifecycle(create, () => unwrapList(list))
  }
  return useWebMCPTools
}

/**
 * Types a definition where it is written, for lists, wrappers and shared modules.
 * @example defineTool({ name: 'list_todos', description: 'Lists the to-dos.', execute: listTodos })
 */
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
