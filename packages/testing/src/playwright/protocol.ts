// The part of the DevTools protocol that the page agent uses.
import type { ListedTool } from '../agent.js'

export interface ProtocolTool extends ListedTool {
  frameId: string
  /** Names one registration. Chromium 150 and 156 do not have it yet. */
  toolId?: string
  /** Set for a form. */
  backendNodeId?: number
}

export interface ProtocolResponse {
  invocationId: string
  status: 'Completed' | 'Canceled' | 'Error'
  output?: unknown
  errorText?: string
  exception?: { description?: string }
}

export interface FrameTree {
  frame: { id: string }
  childFrames?: FrameTree[]
}

interface Events {
  'WebMCP.toolsAdded': { tools: ProtocolTool[] }
  'WebMCP.toolsRemoved': { tools: Pick<ProtocolTool, 'name' | 'frameId' | 'toolId'>[] }
  'WebMCP.toolResponded': ProtocolResponse
  'Page.frameNavigated': {
    frame: { id: string; parentId?: string }
    type: 'Navigation' | 'BackForwardCacheRestore'
  }
  'Page.frameDetached': { frameId: string }
  'Page.frameStoppedLoading': { frameId: string }
  'Inspector.targetCrashed': unknown
  close: unknown
}

interface Results {
  'Page.enable': unknown
  'Page.getFrameTree': { frameTree: FrameTree }
  'Page.createIsolatedWorld': { executionContextId: number }
  'Runtime.evaluate': { result: { value?: unknown } }
  'WebMCP.enable': unknown
  'WebMCP.invokeTool': { invocationId: string }
  'WebMCP.cancelInvocation': unknown
}

export interface Session {
  send<Name extends keyof Results>(name: Name, params?: object): Promise<Results[Name]>
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void
  detach(): Promise<void>
}
