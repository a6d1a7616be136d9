// The events that Chromium fires for a form that it fills itself.
import type { Host } from '../host/host.js'
import { listen } from './dom.js'

export interface ToolEvents {
  onFilled(): void
  onEnd(isCancelled: boolean): void
}

/** Fires `toolactivated` and `toolcancel` for one call, unless the host does so itself. */
export function toolEventsFor(host: Host | undefined, toolName: string): ToolEvents | undefined {
  if (!host?.dispatchEvent) return
  let firedBy: 'host' | 'us' | 'nobody' | undefined
  const fire = (type: string) => host.dispatchEvent!(Object.assign(new Event(type), { toolName }))
  const stop = listen<ToolActivatedEvent>(host as EventTarget, 'toolactivated', (event) => {
    if (event.toolName === toolName && event.isTrusted) firedBy ??= 'host'
  })
  return {
    onFilled() {
      firedBy ??= 'us'
      if (firedBy === 'us') fire('toolactivated')
    },
    onEnd(isCancelled) {
      stop()
      if (isCancelled && firedBy === 'us') fire('toolcancel')
      firedBy = 'nobody'
    },
  }
}
