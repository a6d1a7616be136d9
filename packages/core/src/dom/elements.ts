// Turns what an `element` option holds, or what an adapter knows of a component, into elements.
import { isElement } from './tree.js'

/** What a ref to a React `<Fragment>` holds. */
interface Fragment {
  observeUsing(observer: Record<'observe' | 'unobserve', (child: Element) => unknown>): void
}

/** A Vue component, or a node of what it rendered. */
interface VueNode {
  subTree?: VueNode
  component?: VueNode | null
  suspense?: { activeBranch: VueNode | null } | null
  el?: Node | null
  anchor?: Node | null
  children?: unknown
}

const fragments = /* @__PURE__ */ new WeakMap<Fragment, Set<Element>>()

/** React names a fragment's children only to an observer, which it then keeps up to date. */
function fromFragment(fragment: Fragment): Element[] {
  if (!fragments.has(fragment)) {
    const children = new Set<Element>()
    fragments.set(fragment, children)
    fragment.observeUsing({
      observe: (child) => children.add(child),
      unobserve: (child) => children.delete(child),
    })
  }
  return [...fragments.get(fragment)!].filter((child) => child.isConnected)
}

function fromVue(node: VueNode | null | undefined): Element[] {
  const inner = node?.subTree ?? node?.component ?? node?.suspense?.activeBranch
  if (inner) return fromVue(inner)
  if (isElement(node?.el) && !node.anchor) return [node.el]
  // The children lead into a `<Teleport>`. Static ones have no `el`, and are found up to the anchor.
  const roots = Array.isArray(node?.children) ? node.children.flatMap(fromVue) : []
  for (
    let each = node?.anchor && node.el;
    each;
    each = each !== node!.anchor ? each.nextSibling : null
  ) {
    if (isElement(each)) roots.push(each)
  }
  return roots
}

/** Gives nothing for a ref that is not set, and an empty list for a component that renders nothing. */
export function toElements(source: unknown): Element[] | undefined {
  if (!source) return
  if (isElement(source)) return [source]
  if (typeof source === 'function') return toElements(source())
  if (typeof source !== 'object') throw new TypeError(`It is the ${typeof source} ${source}.`)
  const given = source as Partial<Fragment> & { $?: VueNode; current?: unknown }
  // A Vue component warns when it is asked for what it lacks, so it goes first.
  if (given.$) return fromVue(given.$)
  if (given.observeUsing) return fromFragment(given as Fragment)
  return 'current' in given ? toElements(given.current) : fromVue(given as VueNode)
}
