// Runs in the browser. run.js opens a fresh page for each subject in each round.
import { SUBJECTS } from './subjects/index.js'
import { ARGS, counts } from './subjects/tool.js'
import { median } from './statistics.js'

const host = document.modelContext
const registerTool = host.registerTool.bind(host)
const nextTask = () => scheduler.postTask(() => {}, { priority: 'background' })

let registrations = 0
let rerender
let tool

async function medianTime(samples, action) {
  const times = []
  for (let run = 0; run < samples; run++) {
    const start = performance.now()
    await action()
    times.push(performance.now() - start)
  }
  return median(times)
}

/** Ends once the browser has accepted every tool, and any render that this causes is done. */
async function mount(name, size) {
  const start = performance.now()
  await new Promise((resolve, reject) => {
    let accepted = 0
    host.registerTool = (...args) => {
      registrations++
      const pending = registerTool(...args)
      Promise.resolve(pending).then(() => ++accepted === size && resolve(), reject)
      return pending
    }
    rerender = SUBJECTS[name](Array.from({ length: size }, (_, id) => id))
  })
  await nextTask()
  return { mount: performance.now() - start, mountRenders: counts.renders / size }
}

async function render() {
  if (!rerender) return {}
  const before = registrations
  const time = await medianTime(10, rerender)
  await nextTask()
  return { rerender: time, reregistrations: registrations - before }
}

async function call() {
  tool ??= (await host.getTools())[0]
  const input = { toJSON: () => ARGS, toString: () => JSON.stringify(ARGS) }
  const samples = 50
  const before = counts.renders
  const time = await medianTime(samples, async () => {
    const answer = await host.executeTool(tool, input)
    if (!answer.includes('Added 2')) throw new Error(`Wrong answer: ${answer}`)
  })
  return { call: time, callRenders: (counts.renders - before) / samples }
}

globalThis.bench = { names: Object.keys(SUBJECTS), mount, render, call }
