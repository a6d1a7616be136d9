import {
  createToolStore,
  type CallTool,
  type GivenOptions,
  type ToolOptions,
  type ToolState,
} from '@webmcp/core'
import { useScoped } from './scope-context.js'
import { useStore } from './use-store.js'
import { waitsOf } from './waits.js'

export type { ToolOptions as UseWebMCPOptions }

export interface UseWebMCPReturn extends ToolState {
  call: CallTool
}

const withCall = ({ call }: { call: CallTool }) => ({ call })

/**
 * Offers a tool to agents while the component is on screen. Pass plain values and inline closures:
 * there is no dependency array. The component renders again only for state that it reads.
 */
export function useWebMCP<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions = never,
>(options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>): UseWebMCPReturn {
  return useStore(
    (initial, renders) =>
      createToolStore<Args, Result, Input, Output, Keys>(initial, ...waitsOf(renders)),
    useScoped(options),
    withCall,
  )
}
