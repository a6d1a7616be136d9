// The events that Chromium fires for a form that it fills itself.
import type { Host } from '../../host/host.js'
import type { Submitter } from '../buttons.js'
import { listen, membersOf, windowOf } from '../dom.js'
import { submitInit } from '../submits.js'

const own = new WeakSet<Event>()

export const isAgentSubmit = (event: Event): boolean => own.has(event)

/**
 * Fires a submit event that has `agentInvoked`. It is of a class of its own, since the browser's
 * `respondWith` throws for a call that the browser is not leading.
 */
export function dispatchAgentSubmit(
  form: HTMLFormElement,
  submitter: Submitter | null,
  onRespond: (answer: Promise<unknown>) => void,
): void {
  class AgentSubmitEvent extends windowOf(form).SubmitEvent {
    override readonly agentInvoked = true
    override respondWith = onRespond
  }
  const event = new AgentSubmitEvent('submit', submitInit(submitter))
  own.add(event)
  membersOf(form).dispatchEvent(event)
}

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
