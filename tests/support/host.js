// The host that a test runs against: Chromium's own, the polyfill in Firefox, and in jsdom that of
// @webmcp/testing.
import { installWebMCP } from '@w3c/webmcp-polyfill'
import { createAgent, installModelContext } from '@webmcp/testing'
import { afterEach, beforeEach, inject, onTestFinished, vi } from 'vitest'

const fakeVersion = inject('fakeVersion')

export const isNative = !fakeVersion
export const isFirefox = navigator.userAgent.includes('Firefox/')
const chromiumVersion = /Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]
export const version = fakeVersion ?? Number(chromiumVersion ?? Infinity)
/** Behaves as Chromium 150 does, not as 156. */
export const isOld = version < 153

export let agent

/** Makes the agent of this test wait for `promise` before its next step. */
export function delayAgent(promise) {
  const prompt = agent
  const delayed =
    (key) =>
    (...args) =>
      promise.then(() => prompt[key](...args))
  agent = { ...prompt, listTools: delayed('listTools'), callTool: delayed('callTool') }
  void promise.then(() => (agent = prompt))
}

/** Gives each test of the file an agent, and fails a test that leaves a tool behind. */
export function useAgent() {
  if (isFirefox) installWebMCP()
  beforeEach(() => {
    agent = isNative ? createAgent() : installModelContext({ version })
    onTestFinished(async () => {
      await vi.waitFor(async () => {
        const left = await toolNames()
        if (left.length) throw new Error(`Tools left behind: ${left}`)
      })
      // The next test's form of the same name is not another record of this one's.
      document.dispatchEvent(new Event('webmcp-look'))
      await agent.uninstall()
    })
  })
  afterEach(() => vi.useRealTimers())
}

export const toolNames = async (of = agent) => (await of.listTools()).map((tool) => tool.name)

export const textOf = (answer) => answer.content.map((block) => block.text).join('')

export const callForText = async (...call) => textOf(await agent.callTool(...call))

export const success = (text) => ({ content: [{ type: 'text', text }] })

export const failure = (text) => ({ ...success(text), isError: true })

export const spyOnRegistrations = () => vi.spyOn(document.modelContext, 'registerTool')

/** Stands for an app's slow work, such as a request. It is no way to prove that nothing happens. */
export const pause = (ms = 30) => new Promise((resolve) => setTimeout(resolve, ms))

/** Lets the page take `count` turns, without a timer. */
export async function turns(count = 20) {
  for (let left = count; left; left--) {
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(port1.close())
      port2.postMessage(0)
    })
  }
}

/**
 * Sends a marker through each queue that work can wait in (the host's, timers and messages), and
 * resolves once they are all back. What was under way has then happened, however slow the machine.
 */
export async function drainQueues() {
  await agent.listTools()
  await new Promise((resolve) => setTimeout(resolve))
  await turns()
  await agent.listTools()
}

export function deferred() {
  const handle = {}
  handle.promise = new Promise((resolve, reject) => Object.assign(handle, { resolve, reject }))
  return handle
}

export function container() {
  const element = document.body.appendChild(document.createElement('div'))
  onTestFinished(() => element.remove())
  return element
}

/** The document of a same-origin frame. In Chromium it is served with `headers`. */
export async function frameDocument(headers = {}) {
  const frame = document.createElement('iframe')
  if (isNative) frame.src = `/blank?${new URLSearchParams(headers)}`
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve))
  container().append(frame)
  await loaded
  return frame.contentDocument
}

/** A document with no WebMCP, even in Chromium. */
export async function bareDocument() {
  const bare = await frameDocument()
  for (const owner of [bare, bare.defaultView.navigator]) {
    delete Object.getPrototypeOf(owner).modelContext
  }
  delete bare.defaultView.Document.prototype.modelContext
  return bare
}

export async function deniedDocument() {
  const denied = await frameDocument({ 'Permissions-Policy': 'tools=()' })
  if (!isNative) installModelContext({ version, document: denied, denyByPolicy: true })
  return denied
}
