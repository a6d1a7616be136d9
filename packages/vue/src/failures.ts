// Whether a render fails during a call. Vue tells each component around it in turn, until one stops that.
import { onErrorCaptured } from 'vue'
import type { Instance } from './component.js'

/** What Vue says of where an error arose: in development by name, and otherwise by a link. */
const OF_RENDERING = /^(setup|render) function$|^component update$|#runtime-(0|1|15)$/

/** A private field, which test/private-fields.test.js pins. */
type Boundary = Instance & { ec?: unknown[] | null }

const watched = new WeakSet<Instance>()
let failures = 0

export const countFailures = () => failures

/** Listens at the root, and ahead of each error boundary's own listener. */
export function watchFailures(instance: Boundary): void {
  if ((instance.parent && !instance.ec) || watched.has(instance)) return
  watched.add(instance)
  onErrorCaptured((_error, _source, info) => void (OF_RENDERING.test(info) && failures++), instance)
  instance.ec!.unshift(instance.ec!.pop())
}
