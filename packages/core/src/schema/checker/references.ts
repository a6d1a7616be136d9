// Finds what a reference means. The validator's own resolver refuses an `$id` that is used twice,
// takes the `id` in an example for one, and ignores `$dynamicRef`.
import { isObject } from '../../values/is-object.js'
import { LISTS, MAPS, own, SINGLES, stepsOf } from './rule.js'

/** A value in a schema document. */
export interface Place {
  value: unknown
  path: string[]
  resource: Resource
  children: Map<string, Place>
}

/** The part of a document under one `$id`. */
interface Resource {
  uri: string
  root?: Place
  anchors: Map<string, Place>
  /** `$recursiveAnchor` has the empty name. */
  dynamicAnchors: Map<string, Place>
}

/** The outermost dynamic anchor of each name on the way to a place. */
export type DynamicScope = Map<string, Place>

const BASE = 'schema://document/'
const CONTAINERS = [...MAPS, '$defs', 'definitions', 'dependencies']

export function faultAt({ path }: Place, problem: string): Error {
  return new Error(`at #${path.map((step) => `/${step}`).join('')}, ${problem}`)
}

export function enterScope(scope: DynamicScope, { resource }: Place): DynamicScope {
  return new Map([...resource.dynamicAnchors, ...scope])
}

function split(reference: string, base: string): [uri: string, fragment: string] {
  const [address = '', fragment = ''] = reference.split('#')
  const isResolved = address && URL.canParse(address, base)
  return [isResolved ? new URL(address, base).href : address || base, fragment]
}

function sharedSteps(one: Place, other: Place): number {
  const index = one.path.findIndex((step, at) => step !== other.path[at])
  return index < 0 ? one.path.length : index
}

const meaningOf = ({ value }: Place) =>
  JSON.stringify({ ...(value as object), title: undefined, description: undefined })

export function readDocument(document: Record<string, unknown>) {
  const draft = /draft-0(\d)/.exec(String(document.$schema))?.[1]
  const resources: Place[] = []

  function createPlace(value: unknown, path: string[], outer?: Resource): Place {
    const schema = isObject(value) ? value : {}
    const id = draft && schema.$ref ? '' : (schema.$id ?? (draft === '4' && schema.id))
    const [uri, fragment] = split(typeof id === 'string' ? id : '', outer?.uri ?? BASE)
    const isResource = !outer || (typeof id === 'string' && /^[^#]/.test(id))
    const resource: Resource = isResource
      ? { uri, anchors: new Map(), dynamicAnchors: new Map() }
      : outer
    const place = { value, path, resource, children: new Map() }

    if (isResource) resources.push((resource.root = place))
    for (const name of [fragment, schema.$anchor, schema.$dynamicAnchor]) {
      if (name && typeof name === 'string') resource.anchors.set(name, place)
    }
    const dynamicName = schema.$recursiveAnchor === true ? '' : schema.$dynamicAnchor
    if (typeof dynamicName === 'string') resource.dynamicAnchors.set(dynamicName, place)
    return place
  }

  function child(parent: Place, step: string): Place {
    let place = parent.children.get(step)
    if (!place) {
      const value = own(parent.value as Record<string, unknown> | undefined, step)
      place = createPlace(value, [...parent.path, step], parent.resource)
      parent.children.set(step, place)
    }
    return place
  }

  const childrenOf = (place: Place) =>
    Object.keys(place.value ?? {}).map((step) => child(place, step))

  /** Visits every subschema, so that each `$id` and anchor is known before a reference is read. */
  function scan(place: Place) {
    if (!isObject(place.value)) return
    for (const [keyword, value] of Object.entries(place.value)) {
      if (![...SINGLES, ...LISTS, ...CONTAINERS, 'additionalItems'].includes(keyword)) continue
      const inner = child(place, keyword)
      if (Array.isArray(value) || CONTAINERS.includes(keyword)) childrenOf(inner).forEach(scan)
      else scan(inner)
    }
  }

  /** TypeBox repeats a type, `$id` and all, wherever it is used. The nearest one is meant. */
  function findResource(from: Place, uri: string): Place | undefined {
    if (uri === from.resource.uri) return from.resource.root
    const named = resources.filter(({ resource }) => resource.uri === uri)
    const closeness = Math.max(...named.map((place) => sharedSteps(place, from)))
    const nearest = named.filter((place) => sharedSteps(place, from) === closeness)
    if (new Set(nearest.map(meaningOf)).size > 1) {
      throw faultAt(from, 'the reference names an $id that different schemas have. Rename one.')
    }
    return nearest[0]
  }

  /** With a `scope`, the reference is dynamic. */
  function resolve(from: Place, reference: string, scope?: DynamicScope): Place {
    const [uri, fragment] = split(reference, from.resource.uri)
    const start = findResource(from, uri)
    const isPointer = /^(\/|$)/.test(fragment)
    const target = isPointer
      ? start && stepsOf(fragment.replace(/%(?![\da-f]{2})/gi, '%25')).reduce(child, start)
      : start?.resource.anchors.get(fragment)
    if (target?.value === undefined) {
      throw faultAt(
        from,
        `the reference "${reference}" leads nowhere. Put its target in this schema's $defs: nothing is fetched.`,
      )
    }
    const isDynamic = target.resource.dynamicAnchors.get(fragment) === target
    return (isDynamic && scope?.get(fragment)) || target
  }

  const root = createPlace(document, [])
  scan(root)
  // Before 2019-09, the keywords beside a `$ref` mean nothing.
  return { root, child, childrenOf, resolve, ignoresRefSiblings: !!draft }
}
