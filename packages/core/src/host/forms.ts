// How browsers differ in their own form tools.
import { findHost, type Host } from './host.js'

/** The host, if it turns forms into tools. The polyfill does not. */
export function findFormHost(document: Document): Host | undefined {
  const view = document.defaultView
  return view && 'agentInvoked' in view.SubmitEvent.prototype ? findHost(document) : undefined
}

/** On 156, a form that gives up its name inside its submit event may still answer. Not on 150. */
export function answersWithoutName(host: Host): boolean {
  return 'ontoolcancel' in host
}

/** These events fire on the window in Chromium 150, and on the host in 156. */
export function onToolEvent(
  document: Document,
  type: 'toolactivated' | 'toolcancel',
  listener: (toolName: string) => void,
  signal: AbortSignal,
): void {
  const forward = (event: Event) => listener((event as ToolActivatedEvent).toolName)
  for (const target of [document.defaultView, findFormHost(document)]) {
    target?.addEventListener?.(type, forward, { signal })
  }
}
