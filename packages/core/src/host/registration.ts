// One tool in the host, from the request to its removal. It behaves alike in every browser.
import type { Definition } from '../tool/definition.js'
import { whenDelivered } from './delivery.js'
import type { Host } from './host.js'

export interface RegistrationListener {
  /** Answers an agent's call. A refusal that needs no work is no promise. */
  onCall(args: unknown, signal: AbortSignal | undefined): Promise<unknown> | object
  onAccepted(): void
  onRefused(reason: unknown): void
  /** `isRemovable` may have become true. */
  onDelivered(): void
}

export interface Registration {
  /** Asks the host. Its verdict may reach the listener before this returns. */
  send(): void
  /** False while removing the tool would drop the answer of a call. */
  isRemovable(): boolean
  /** Never call it after a refusal: in Chromium 150 that removes a later tool of the same name. */
  remove(): void
}

export function createRegistration(
  host: Host,
  { exposedTo, ...tool }: Definition,
  listener: RegistrationListener,
): Registration {
  const controller = new AbortController()
  let undelivered = 0

  async function execute(args: unknown, context?: { signal?: AbortSignal | undefined }) {
    const answer = listener.onCall(args, context?.signal)
    // The hosts that give no signal are those that drop the answer of a tool that is removed.
    if (context?.signal) return answer

    if (answer instanceof Promise) {
      undelivered++
      await answer
      void whenDelivered(host).then(() => {
        undelivered--
        listener.onDelivered()
      })
    } else {
      // The answer of a call that still runs may come to wait behind this one.
      void whenDelivered(host)
    }
    return answer
  }

  return {
    send() {
      // Chromium 150 accepts by returning nothing and refuses by throwing. 156 does both by promise.
      let verdict
      try {
        verdict = host.registerTool({ ...tool, execute }, { signal: controller.signal, exposedTo })
      } catch (reason) {
        return listener.onRefused(reason)
      }
      if (verdict?.then) verdict.then(listener.onAccepted, listener.onRefused)
      else listener.onAccepted()
    },
    isRemovable: () => !undelivered,
    remove: () => controller.abort(),
  }
}

/** Names and descriptions are checked beforehand, which leaves one cause for this error. */
export function isNameTaken(refusal: Error): boolean {
  return refusal.name === 'InvalidStateError'
}
