import { createAgent } from '@webmcp/testing'
import { FRAMEWORKS } from './frameworks.js'

const agent = createAgent()
const timers = new Set()

for (const kind of ['Timeout', 'Interval']) {
  const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]]
  window[`set${kind}`] = (callback, ...rest) => {
    const id = set(
      (...args) => {
        if (kind === 'Timeout') timers.delete(id)
        callback(...args)
      },
      ...rest,
    )
    timers.add(id)
    return id
  }
  window[`clear${kind}`] = (id) => {
    timers.delete(id)
    clear(id)
  }
}

let done = 0

/** Each cycle has names of its own, so that whatever is kept for a name adds up. */
async function cycle(framework) {
  const name = `tool_${++done}`
  const unmount = FRAMEWORKS[framework]({
    tool: {
      name,
      description: 'Doubles a number.',
      inputSchema: { type: 'object', properties: { value: { type: 'integer' } } },
      resultFormat: 'json',
      execute: ({ value }) => value * 2,
    },
    form: { name: `form_${done}`, description: 'A form.', execute() {} },
  })
  const answer = await agent.callTool(name, { value: done })
  if (answer !== done * 2) throw new Error(`Wrong answer: ${JSON.stringify(answer)}`)
  unmount()
}

/** Runs cycles until `total` are done, and tells what is left. */
window.cycleUntil = async (framework, total) => {
  while (done < total) await cycle(framework)
  await new Promise((resolve) => setTimeout(resolve, 50))
  return { tools: await agent.listTools(), timers: timers.size }
}
