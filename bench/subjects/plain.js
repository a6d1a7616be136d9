import { createTool } from '@webmcp/core'
import { toolOptions } from './tool.js'

export function raw(ids) {
  for (const id of ids) {
    document.modelContext.registerTool(toolOptions(id), { signal: new AbortController().signal })
  }
}

export function core(ids) {
  const tools = ids.map((id) => createTool(toolOptions(id)))
  return () => tools.forEach((tool, id) => tool.update(toolOptions(id)))
}
