import type { Host } from './host.js'
import { nextTask } from './task.js'
import { listHostTools } from './tools.js'

/** For each host, the answers that the browser may not have read yet. */
const backlogs = new WeakMap<Host, Promise<unknown>>()

/**
 * Call this as an answer is given. It resolves once removing the tool cannot drop that answer.
 * In Chromium 150 a removal overtakes an answer that waits behind another, so each answer in a
 * backlog gets a round trip to the browser.
 */
export function whenDelivered(host: Host): Promise<unknown> {
  const backlog = backlogs.get(host)
  const sent = nextTask()
  const clear = () => backlogs.get(host) === read && backlogs.delete(host)
  const read: Promise<unknown> = Promise.all([backlog, sent])
    .then(() => listHostTools(host))
    .then(clear, clear)
  backlogs.set(host, read)
  return backlog ? read : sent
}
