// One tool in the host, from the request to its removal. It behaves alike in every browser.
import type { CallTool } from '../types/call.js'
import type { Definition } from '../types/tool.js'
import { whenDelivered } from './delivery.js'
import type { Host } from './host.js'

/** How long a call may keep a name from a tool that wants it. */
const MAX_OVERSTAY_MS = 5000

export interface RegistrationListener<Own> {
  /** Answers an agent's call. It must do so at once if `deadline` aborts. A plain refusal is no promise. */
  onCall(
    registration: Own,
    args: unknown,
    signal: AbortSignal | undefined,
    deadline?: AbortSignal,
  ): Promise<unknown> | object
  onAccepted(registration: Own): void
  onRefused(registration: Own, reason: unknown): void
  /** A registration may have become removable. */
  reconcile(): void
}

export class Registration {
  readonly #controller = new AbortController()
  /** The deadline of each call whose answer a removal would drop. */
  #undelivered: Set<AbortController> | undefined
  #overstay: ReturnType<typeof setTimeout> | undefined

  /** Asks the host. Its verdict may reach the listener before this returns. */
  send(host: Host, { exposedTo, ...tool }: Definition, listener: RegistrationListener<this>): void {
    const execute: CallTool = async (args, context) => {
      // The hosts that give no signal are those that drop the answer of a tool that is removed.
      if (context?.signal) return listener.onCall(this, args, context.signal)

      const deadline = new AbortController()
      // First, since the call may remove its own tool before it returns.
      const calls = (this.#undelivered ??= new Set()).add(deadline)
      const answer = listener.onCall(this, args, undefined, deadline.signal)
      if (answer instanceof Promise) {
        await answer
        void whenDelivered(host).then(() => {
          calls.delete(deadline)
          listener.reconcile()
        })
      } else {
        calls.delete(deadline)
        // The answer of a call that still runs may come to wait behind this one.
        void whenDelivered(host)
      }
      return answer
    }
    const onAccepted = () => listener.onAccepted(this)
    const onRefused = (reason: unknown) => listener.onRefused(this, reason)

    // Chromium 150 accepts by returning nothing and refuses by throwing. 156 does both by promise.
    let verdict
    try {
      const { signal } = this.#controller
      verdict = host.registerTool({ ...tool, execute }, { signal, exposedTo })
    } catch (reason) {
      return onRefused(reason)
    }
    if (verdict?.then) verdict.then(onAccepted, onRefused)
    else onAccepted()
  }

  /** False while removing the tool would drop the answer of a call. */
  isRemovable(): boolean {
    return !this.#undelivered?.size
  }

  /** Says whether another tool waits for the name. Calls then have five seconds to end. */
  setContested(isContested: boolean): void {
    if (isContested) {
      const abortCalls = () => this.#undelivered?.forEach((call) => call.abort())
      this.#overstay ??= setTimeout(abortCalls, MAX_OVERSTAY_MS)
    } else {
      clearTimeout(this.#overstay)
      this.#overstay = undefined
    }
  }

  /** Never call it after a refusal: in Chromium 150 that removes a later tool of the same name. */
  remove(document: Document): void {
    this.setContested(false)
    // Chromium crashes the tab if a tool is removed once its frame has left or navigated.
    if (document.defaultView !== null) this.#controller.abort()
  }
}

/**
 * Names and descriptions are checked beforehand. That leaves two causes for this error: a taken
 * name, and a document that is no longer active, which no retry can mend.
 */
export function isNameTaken(refusal: Error, document: Document): boolean {
  return refusal.name === 'InvalidStateError' && document.defaultView !== null
}
