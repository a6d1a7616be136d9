// What a call waits for in Vue. Nothing here is needed until a call runs.
import type { Follow } from '@webmcp/core'
import { isVNode, nextTick, onBeforeUnmount, onMounted, type SuspenseBoundary } from 'vue'
import type { Instance } from './component.js'
import { countFailures, watchFailures } from './failures.js'

/** A component or a `<Suspense>` whose content, and so whose tools, are still to come. */
type Unfinished = Instance | SuspenseBoundary

/**
 * An out-in transition renders an empty placeholder behind the element that leaves. Only a private
 * symbol marks that element, and test/private-fields.test.js pins it.
 */
function awaitsLeave({ props, subTree }: Instance): boolean {
  const element =
    subTree?.children === null && props?.mode === 'out-in' && subTree.el?.previousSibling
  if (!element) return false
  return Object.getOwnPropertySymbols(element).some(
    (key) => key.description === '_leaveCb' && element[key],
  )
}

function findUnfinished(vnode: unknown, found: Unfinished[] = []): Unfinished[] {
  if (!isVNode(vnode)) return found
  const { component, suspense, children } = vnode
  if (component) watchFailures(component)
  if (component && (!component.isMounted || awaitsLeave(component))) found.push(component)
  // In an out-in transition, it keeps resolved content off the page until the old has left.
  if (suspense && suspense.activeBranch?.el?.parentNode === suspense.hiddenContainer)
    found.push(suspense)

  // This walks the whole app twice in each call, so it makes no list of its own.
  if (component) findUnfinished(component.subTree, found)
  else if (suspense) {
    findUnfinished(suspense.activeBranch, found)
    findUnfinished(suspense.pendingBranch, found)
  } else if (Array.isArray(children)) for (const child of children) findUnfinished(child, found)
  return found
}

/** Resolves when it is worth looking again. */
function nextChange(unfinished: Unfinished): Promise<void> {
  return new Promise((resolve) => {
    if ('isMounted' in unfinished && !unfinished.isMounted) {
      onMounted(resolve, unfinished)
      onBeforeUnmount(resolve, unfinished)
      return
    }
    const inPage = 'container' in unfinished ? unfinished.container : unfinished.subTree.el!
    new MutationObserver((_, observer) => {
      observer.disconnect()
      resolve()
    }).observe(inPage.getRootNode(), { subtree: true, childList: true, attributes: true })
  })
}

/** `<Suspense>` keeps the old content on screen while the new loads, but a route has changed by then. */
function isBeingReplaced(instance: Instance | undefined): boolean {
  if (!instance?.isMounted || instance.isUnmounted) return false
  let { suspense } = instance as Instance & { suspense: SuspenseBoundary | null }
  while (suspense && !suspense.pendingBranch) suspense = suspense.parent
  return !!suspense
}

/** For each call, what was unfinished or had failed before it ran. The call did not lead to that. */
const unrelated = /* @__PURE__ */ new WeakMap<
  AbortSignal,
  { unfinished: Unfinished[]; failures: number }
>()

/** Waits for the async setups and the out-in transitions that a call begins in the app. */
export function followApp(instance: Instance | undefined): Follow {
  const root = instance?.root
  const follow: Follow = async (signal) => {
    const before = unrelated.get(signal)
    if (!before) {
      if (root) watchFailures(root)
      unrelated.set(signal, {
        unfinished: findUnfinished(root?.subTree),
        failures: countFailures(),
      })
      return
    }

    while (!signal.aborted) {
      // In development it rejects with the error of a render that nothing has caught.
      const hasThrown = await nextTick().then(
        () => false,
        () => true,
      )
      if (hasThrown || countFailures() > before.failures) return 'failed'
      const next = findUnfinished(root?.subTree).find((found) => !before.unfinished.includes(found))
      if (!next) return
      await nextChange(next)
    }
  }
  follow.isBeingReplaced = () => isBeingReplaced(instance)
  return follow
}
