// Runs in the browser. Each case makes `ids.length` of one thing, and returns what takes them away.
import { createFormTool, createScope, createTool, createTools } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { toolOptions } from './subjects/tool.js'

function registered(tool) {
  return new Promise((resolve) => {
    const check = ({ isRegistered }) => isRegistered && resolve()
    tool.subscribe(check)
    check(tool.getSnapshot())
  })
}

async function forms(ids) {
  const list = document.querySelector('ul')
  list.innerHTML = '<form><input name="text"><button>Send</button></form>'.repeat(ids.length)
  const tools = [...list.children].map((form, id) =>
    createFormTool(form, { name: `form_${id}`, description: 'Sends.', execute() {} }),
  )
  await Promise.all(tools.map(registered))
  return tools
}

export const GROWTH = {
  forms,
  'list entries'(ids) {
    const list = createTools(ids.map((id) => toolOptions(id)))
    list.update(ids.toReversed().map((id) => toolOptions(id)))
    return [list]
  },
  scopes(ids) {
    const scopes = ids.map(() => createScope({ enabled: false }))
    const tools = scopes.map((scope, id) => createTool({ ...toolOptions(id), scope }))
    for (const scope of scopes) scope.update({ enabled: true })
    return [...scopes, ...tools]
  },
  async 'tools that a client lists'(ids) {
    const list = createTools(ids.map((id) => toolOptions(id)))
    await createClient().listTools()
    return [list]
  },
  'owners of one name': (ids) => ids.map(() => createTool(toolOptions(0))),
}

/** From the first start until the browser has dropped the last tool. */
export async function timeGrowth(name, size) {
  const start = performance.now()
  const made = await GROWTH[name](Array.from({ length: size }, (_, id) => id))
  await document.modelContext.getTools()
  for (const each of made) each.stop()
  while ((await document.modelContext.getTools()).length);
  return performance.now() - start
}
