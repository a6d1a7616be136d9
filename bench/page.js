// Runs in the browser. run.js opens a fresh page for each subject in each round.
import { GROWTH, timeGrowth } from './growth.js'
import { SUBJECTS } from './subjects/index.js'
import { ARGS, counts } from './subjects/tool.js'
import { median } from './statistics.js'

const host = document.modelContext
const registerTool = host?.registerTool.bind(host)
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

function whenAccepted(size) {
  return new Promise((resolve, reject) => {
    let accepted = 0
    host.registerTool = (...args) => {
      registrations++
      const pending = registerTool(...args)
      Promise.resolve(pending).then(() => ++accepted === size && resolve(), reject)
      return pending
    }
  })
}

/** Ends once any host has accepted every tool, and any render that this causes is done. */
async function mount(name, size) {
  const accepted = host && whenAccepted(size)
  const start = performance.now()
  rerender = SUBJECTS[name](Array.from({ length: size }, (_, id) => id))
  await accepted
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

async function send(args) {
  const input = { toJSON: () => args, toString: () => JSON.stringify(args) }
  const answer = await host.executeTool(tool, input)
  if (!answer.includes('Added 2')) throw new Error(`Wrong answer: ${answer}`)
}

function whenPageChanges() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()))
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
  })
}

async function timeCalls(key, action) {
  tool ??= (await host.getTools())[0]
  const samples = 50
  const before = counts.renders
  const time = await medianTime(samples, action)
  return { [key]: time, [`${key}Renders`]: (counts.renders - before) / samples }
}

let changes = 0
const call = () => timeCalls('call', () => send(ARGS))
const change = () =>
  timeCalls('change', () =>
    Promise.all([whenPageChanges(), send({ ...ARGS, sku: `sku${++changes}` })]),
  )

globalThis.bench = {
  names: Object.keys(SUBJECTS),
  growths: Object.keys(GROWTH),
  mount,
  render,
  call,
  change,
  timeGrowth,
}
