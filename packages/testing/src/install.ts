import type { Agent } from './agent.js'
import { createFakeHost, type BrowserVersion } from './fake-host.js'
import { agentInPage } from './in-page.js'

export interface InstallOptions {
  /**
   * Behave as Chrome 149, Chromium 150 or Chromium 156.
   * @default 156
   */
  version?: BrowserVersion | undefined
  /** Refuse everything, as under `Permissions-Policy: tools=()`. */
  denyByPolicy?: boolean | undefined
  /** @default globalThis.document */
  document?: Document | undefined
}

/** Returns the function that puts back what was there. */
function define(target: object, value: object | undefined): () => void {
  const original = Object.getOwnPropertyDescriptor(target, 'modelContext')
  if (value || 'modelContext' in target) {
    Object.defineProperty(target, 'modelContext', { value, configurable: true })
  }
  return () => {
    if (original) Object.defineProperty(target, 'modelContext', original)
    else Reflect.deleteProperty(target, 'modelContext')
  }
}

/**
 * Gives the document a WebMCP host, and returns an agent that uses it.
 * @example
 * const agent = installModelContext()
 * await agent.waitForTool('add_todo')
 * await agent.callTool('add_todo', { text: 'Milk' })
 */
export function installModelContext(options: InstallOptions = {}): Agent {
  const { version = 156, denyByPolicy = false, document = globalThis.document, ...rest } = options
  const [unknown] = Object.keys(rest)
  if (unknown) {
    throw new TypeError(`Unknown option "${unknown}". Use version, denyByPolicy or document.`)
  }
  if (![149, 150, 156].includes(version)) {
    throw new TypeError(
      `version must be the number 149, 150 or 156, not ${JSON.stringify(version)}.`,
    )
  }
  const view = document?.defaultView
  if (!view) {
    throw new Error('installModelContext needs a DOM. Use a jsdom environment, or pass a document.')
  }

  const host = createFakeHost(view, version, denyByPolicy)
  const restorers = [
    define(document, version === 149 ? undefined : host),
    define(
      view.navigator,
      { 149: { registerTool: host.registerTool }, 150: host, 156: undefined }[version],
    ),
  ]
  return agentInPage(document, host, () => restorers.splice(0).forEach((restore) => restore()))
}
