// Each hook is made from a function of core's, which the main and the lazy entry each supply.
import {
  createPendingStore,
  type CallTool,
  type CreateStore,
  type GivenOptions,
  type InlineToolList,
  type Lifecycle,
  type Tool,
  type ToolList,
  type ToolOptions,
  type ToolState,
} from '@webmcp/core'
import { useLifecycle } from './lifecycle.js'
import type { Renders } from './settling.js'
import { withState } from './state.js'

export interface UseWebMCPReturn extends ToolState {
  call: CallTool
}

export function toolHook(createStore: CreateStore<ToolOptions, Tool>) {
  function create(options: ToolOptions, renders: Renders) {
    const tool = createStore(options, renders.commit, renders.follow)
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

export function listHook(createStore: CreateStore<ToolList, Lifecycle<ToolList>>) {
  function useWebMCPTools<const Inputs extends readonly unknown[]>(
    list: InlineToolList<Inputs>,
  ): void
  function useWebMCPTools(list: ToolList): void
  function useWebMCPTools(list: unknown): void {
    useLifecycle(
      (initial, { commit, follow }) => createStore(initial, commit, follow),
      list as ToolList,
    )
  }
  return useWebMCPTools
}

/** Keeps agents' answers waiting while `isPending` is true and the component is on screen. */
export function useWebMCPPending(isPending: boolean | undefined): void {
  useLifecycle((initial, { commit }) => createPendingStore(initial, commit), isPending)
}
