// One tool in the host, from the request to its removal. It behaves alike in every browser.
import type { Definition } from '../types/tool.js'
import { whenDelivered } from './delivery.js'
import type { Host } from './host.js'

/** How long a call may keep a name from a tool that wants it. */
const MAX_OVERSTAY_MS = 5000

export interface RegistrationListener {
  /** Answers an agent's call. It must do so at once if `deadline` aborts. A plain refusal is no promise. */
  onCall(
    args: unknown,
    signal: AbortSignal | undefined,
    deadline?: AbortSignal,
  ): Promise<unknown> | object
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
  /** Says whether another tool waits for the name. Calls then have five seconds to end. */
  setContested(isContested: boolean): void
  /** Never call it after a refusal: in Chromium 150 that removes a later tool of the same name. */
  remove(): void
}

export function createRegistration(
  host: Host,
  document: Document,
  { exposedTo, ...tool }: Definition,
  listener: RegistrationListener,
): Registration {
  const controller = new AbortController()
  /** The deadline of each call whose answer a removal would drop. */
  let undelivered: Set<AbortController> | undefined
  let overstay: ReturnType<typeof setTimeout> | undefined

  function setContested(isContested: boolean) {
    if (isContested) {
      overstay ??= setTimeout(() => undelivered?.forEach((call) => call.abort()), MAX_OVERSTAY_MS)
    } else {
      clearTimeout(overstay)
      overstay = undefined
    }
  }

  async function execute(args: unknown, context?: { signal?: AbortSignal | undefined }) {
    // The hosts that give no signal are those that drop the answer of a tool that is removed.
    if (context?.signal) return listener.onCall(args, context.signal)

    const deadline = new AbortController()
    // First, since the call may remove its own tool before it returns.
    const calls = (undelivered ??= new Set()).add(deadline)
    const answer = listener.onCall(args, undefined, deadline.signal)
    if (answer instanceof Promise) {
      await answer
      void whenDelivered(host).then(() => {
        calls.delete(deadline)
        listener.onDelivered()
      })
    } else {
      calls.delete(deadline)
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
    isRemovable: () => !undelivered?.size,
    setContested,
    remove() {
      setContested(false)
      // Chromium crashes the tab if a tool is removed once its frame has left or navigated.
      if (document.defaultView !== null) controller.abort()
    },
  }
}

/**
 * Names and descriptions are checked beforehand. That leaves two causes for this error: a taken
 * name, and a document that is no longer active, which no retry can mend.
 */
export function isNameTaken(refusal: Error, document: Document): boolean {
  return refusal.name === 'InvalidStateError' && document.defaultView !== null
}
