// Each function is made from one of core's, which the main and the lazy entry each supply.
import type {
  CallTool,
  GivenOptions,
  InlineToolList,
  Lifecycle,
  Tool,
  ToolList,
  ToolOptions,
  ToolState,
} from '@webmcp/core'
import { runAction, toAttachment, type ActionHandle, type StateOption } from './action.js'
import { useLifecycle } from './lifecycle.js'
import { withState } from './state.js'

/** The fields of the state are reactive, so read them where they are used, and do not destructure. */
export interface UseWebMCPReturn extends ToolState {
  call: CallTool
  /** Ends the tool for good, before its component does. */
  stop: () => void
}

export interface WebMCPOptions<
  Args = Record<string, unknown>,
  Result = unknown,
  Input = object,
  Output = object,
  Keys = never,
>
  extends ToolOptions<Args, Result, Input, Output, Keys>, StateOption<ToolState> {}

export function toolHook(create: (options: ToolOptions) => Tool) {
  return function useWebMCP<
    Args = Record<string, unknown>,
    Result = unknown,
    const Input extends object = object,
    const Output extends object = object,
    Keys extends keyof ToolOptions = never,
  >(
    options: () => ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  ): UseWebMCPReturn {
    const [tool, stop] = useLifecycle(create, options as unknown as () => ToolOptions)
    return withState(tool, { call: tool.call, stop })
  }
}

export function toolAction(create: (options: ToolOptions) => Tool) {
  return function webmcp<
    Args = Record<string, unknown>,
    Result = unknown,
    const Input extends object = object,
    const Output extends object = object,
    Keys extends keyof WebMCPOptions = never,
  >(
    node: Element,
    options: WebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  ): ActionHandle<WebMCPOptions<Args, Result, Input, Output, Keys>> {
    return runAction(create, node, options as unknown as WebMCPOptions) as ActionHandle<unknown>
  }
}

export function toolAttachment(action: ReturnType<typeof toolAction>) {
  return function attachTool<
    Args = Record<string, unknown>,
    Result = unknown,
    const Input extends object = object,
    const Output extends object = object,
    Keys extends keyof WebMCPOptions = never,
  >(
    options: () => WebMCPOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  ): (element: Element) => () => void {
    return toAttachment(action<Args, Result, Input, Output, Keys>, options)
  }
}

export function listHook(create: (options: ToolList) => Lifecycle<ToolList>) {
  function useWebMCPTools<const Inputs extends readonly unknown[]>(
    list: () => InlineToolList<Inputs>,
  ): void
  function useWebMCPTools(list: () => ToolList): void
  function useWebMCPTools(list: () => unknown): void {
    useLifecycle(create, list as () => ToolList)
  }
  return useWebMCPTools
}
