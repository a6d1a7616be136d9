// For Jest's `setupFiles`. Its jsdom has no MessageChannel, which the SDK and the test host need.
import { MessageChannel as NodeChannel } from 'node:worker_threads'

/** React takes a channel too and never closes it, which would keep Jest from exiting. */
class BackgroundChannel extends NodeChannel {
  constructor() {
    super()
    // Later, since adding a listener makes a port hold the process again.
    void Promise.resolve().then(() => {
      this.port1.unref()
      this.port2.unref()
    })
  }
}

globalThis.MessageChannel ??= BackgroundChannel
