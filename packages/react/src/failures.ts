// Whether a render fails during a call. React tells only the boundary and the root's own options,
// so this reads the flag that it leaves on its tree. test/failures.test.jsx pins that.
import type { Follow } from '@webmcp/core'
import { onAnyCommit } from './settling.js'

interface Fiber {
  tag: number
  flags: number
  subtreeFlags: number
  child: Fiber | null
  sibling: Fiber | null
  alternate: Fiber | null
  memoizedState: object | null
  stateNode: { current: Fiber }
}

const DID_CAPTURE = 128
const CLASS_COMPONENT = 1
const ROOT = 3

function findRoots(node: ParentNode): { current: Fiber }[] {
  const keys = Object.keys(node)
  const key = keys.find((each) => each.startsWith('__reactContainer$'))
  const fiber = key && (Reflect.get(node, key) as Fiber | null)
  if (fiber) return [fiber.stateNode]
  // The content of a portal.
  if (keys.some((each) => each.startsWith('__reactFiber$'))) return []
  return [...node.children].flatMap(findRoots)
}

/** Next.js also redirects by a throw, and its boundary then holds only the address. */
const holdsError = (state: object | null) =>
  Object.entries(state ?? {}).some(([key, value]) => value === true || (value && /err/i.test(key)))

/** The state of each boundary that has caught an error in the last render of its tree. */
function* caughtIn(first: Fiber | null): Generator<unknown> {
  for (let fiber = first; fiber; fiber = fiber.sibling) {
    const { tag, flags, subtreeFlags, memoizedState, child } = fiber
    const isBoundary = flags & DID_CAPTURE && (tag === ROOT || tag === CLASS_COMPONENT)
    if (isBoundary && (tag === ROOT || holdsError(memoizedState))) yield memoizedState
    if (subtreeFlags & DID_CAPTURE) yield* caughtIn(child)
  }
}

/** Until `signal` aborts. The returned function tells whether a render has failed since. */
function watchFailures(signal: AbortSignal): () => boolean {
  const roots = findRoots(document)
  // While a component unmounts, the tree that is being committed is still the alternate.
  const caught = () =>
    roots.flatMap(({ current }) => [...caughtIn(current), ...caughtIn(current.alternate)])
  const before = new Set(caught())
  let hasFailed = false
  const look = () => (hasFailed ||= caught().some((state) => !before.has(state)))
  // The flag is gone again two renders later.
  if (!signal.aborted) signal.addEventListener('abort', onAnyCommit(look))
  return look
}

const watches = new WeakMap<AbortSignal, () => boolean>()

export function noticingFailures(follow: Follow): Follow {
  return async (signal, isLate) => {
    if (!watches.has(signal)) watches.set(signal, watchFailures(signal))
    const result = await follow(signal, isLate)
    return watches.get(signal)!() ? 'failed' : result
  }
}
