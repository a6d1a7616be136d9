// Each hook is made from a function of core's, which the main and the lazy entry each supply.
import type {
  CallTool,
  CreateStore,
  GivenOptions,
  InlineToolList,
  Lifecycle,
  Tool,
  ToolList,
  ToolOptions,
  ToolState,
} from '@webmcp/core'
import { useLifecycle } from './lifecycle.js'
import type { Renders } from './settling.js'
import { withState } from './state.js'

export interface UseWebMCPReturn extends ToolState {
  call: CallTool
}

export function toolHook(createStore: CreateStore<ToolOptions, Renders, Tool>) {
  function create(options: ToolOptions, renders: Renders) {
    const tool = createStore(options, renders)
    return withState(tool, { call: tool.call }, renders)
  }

  return function useWebMCP<
    Args = Record<string, unknown>,
    Result = unknown,
    const Input extends object = object,
    const Output extends object = object,
    Keys extends keyof ToolOptions = never,
  >(options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>): UseWebMCPReturn {
    return useLifecycle(create, options as unknown as ToolOptions).read()
  }
}

export function listHook(create: CreateStore<ToolList, Renders, Lifecycle<ToolList>>) {
  function useWebMCPTools<const Inputs extends readonly unknown[]>(
    list: InlineToolList<Inputs>,
  ): void
  function useWebMCPTools(list: ToolList): void
  function useWebMCPTools(list: unknown): void {
    useLifecycle(create, list as ToolList)
  }
  return useWebMCPTools
}
