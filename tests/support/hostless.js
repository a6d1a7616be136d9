// Pages with less of a host than the test's own, for code that reads the global document.
import { onTestFinished } from 'vitest'

/** Puts `host`, or nothing, in place of the page's host until the test ends. */
export function replaceHost(host) {
  for (const owner of [document, navigator]) {
    const original = Object.getOwnPropertyDescriptor(owner, 'modelContext')
    Object.defineProperty(owner, 'modelContext', { value: host, configurable: true })
    onTestFinished(() => {
      if (original) Object.defineProperty(owner, 'modelContext', original)
      else delete owner.modelContext
    })
  }
}

/** For `describe.each`. Call the function in `beforeEach`. */
export const HOSTS = [
  ['with a host', () => {}],
  ['without a host', () => replaceHost()],
  ['with registerTool alone', () => replaceHost({ registerTool() {} })],
]
