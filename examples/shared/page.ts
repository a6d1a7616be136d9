// Each app calls this first. It sees to a host, says which, and mounts the inspector.
import { mountInspector } from '@webmcp/devtools'

async function findHost(): Promise<string> {
  if ('modelContext' in document || 'modelContext' in navigator) {
    return 'This browser has WebMCP of its own.'
  }
  if (!isSecureContext) return 'WebMCP needs https or localhost. The inspector runs tools locally.'
  await import('@w3c/webmcp-polyfill/auto')
  return 'This browser has no WebMCP, so the page loaded @w3c/webmcp-polyfill.'
}

export async function preparePage(): Promise<void> {
  document.querySelector('#host')!.textContent = await findHost()
  mountInspector({ open: innerWidth > 800 })
}
