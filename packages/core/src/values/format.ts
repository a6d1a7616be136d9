import type { ResultFormat } from '../types/call.js'
import type { ToolSettings } from '../types/tool.js'

export function formatOf({ resultFormat, outputSchema }: ToolSettings): ResultFormat {
  return resultFormat ?? (outputSchema ? 'json' : 'mcp')
}
