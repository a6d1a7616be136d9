import { toolOptions } from './tool.js'

function show(text) {
  document.querySelector('ul').textContent = text
}

export function raw(ids) {
  for (const id of ids) {
    const { signal } = new AbortController()
    document.modelContext.registerTool(toolOptions(id, show), { signal })
  }
}

export const inPlainScript = (createTool) => (ids) => {
  const tools = ids.map((id) => createTool(toolOptions(id, show)))
  return () => tools.forEach((tool, id) => tool.update(toolOptions(id, show)))
}
